import { answerTo, isReviewed } from '../../session/series'
import type { Series, Settings } from '../../session/state'
import type { AskedQuestion } from '../../session/types'
import type { Token } from '../text/tokens'
import { readAgainst } from '../turns/lists'
import type { Said } from './terms'

/** Some words of a reply that name options of one question. */
export interface Claim {
  readonly question: AskedQuestion
  readonly optionIds: readonly string[]
  readonly tokens: readonly Token[]
  readonly isWhole: boolean
  /** The words that refuse it. Those of another option's name do not count: "the tent never arrived". */
  readonly refusals: readonly Token[]
}

const withoutActs = new WeakMap<AskedQuestion, AskedQuestion>()

/** A question as it is read. A review is the check on acts, so only what the host has marked is one. */
export function asRead(question: AskedQuestion, series: Series | null): AskedQuestion {
  if (!series || !isReviewed(series)) return question
  if (!withoutActs.has(question)) {
    const options = question.options.map((option) => ({ ...option, confirm: option.confirm ?? false }))
    withoutActs.set(question, { ...question, options })
  }
  return withoutActs.get(question)!
}

function claimsOn(question: AskedQuestion, series: Series, { text, tokens }: Said, settings: Settings): Claim[] {
  const { judgements, words, list } = readAgainst(asRead(question, series), text, settings).reply
  return judgements.flatMap(({ use, mention: { reference, clause } }) => {
    const { form, strength, options, likeness, isGuess, start, end } = reference
    const own = words.slice(start, end)
    const isWhole = !!likeness?.isWhole
    const isNamed =
      form === 'name' || form === 'date' || form === 'amount' || (form === 'number' && own[0]!.hits.length > 0)
    const isHeader = !isWhole && own.every(({ key }) => list.asked.title.some((it) => it.key === key))
    const until = words[end]?.at ?? Infinity
    const named = tokens.filter(({ at }) => at >= own[0]!.at && at < until)
    // "no" and "one" name an option only where it is known which question they are for.
    const hasContent = named.some(({ content, is }) => content && !is.one)
    const isTelling = isWhole ? hasContent || named.length > 1 : hasContent && strength !== 'slight'
    // The "com" of an address is no word of its own.
    const isInside = [named[0], tokens.find(({ at }) => at >= until)].some((it) => it?.at && /^[.@/_]$/.test(it.gap))
    if (isInside || !isNamed || !isTelling || isGuess || isHeader || !options.length) return []
    const free = use === 'refused' ? tokens.filter(({ at }) => clause.free.some((word) => word.at === at)) : []
    const negations = free.filter(({ is }) => is.negation || is.no || is.except || is.none)
    const refusals = use === 'refused' && !negations.length ? named : negations
    return {
      question,
      optionIds: options.map((option) => question.options[option]!.id),
      tokens: named,
      isWhole,
      refusals,
    }
  })
}

/** All that a reply names. Words that fit two questions go to the better fit, then the open one, then an unanswered one. */
export function claimsIn(
  said: Said,
  questions: readonly AskedQuestion[],
  series: Series,
  openId: string | undefined,
  settings: Settings,
) {
  const all = questions.flatMap((it) => (it.input ? [] : claimsOn(it, series, said, settings)))
  const weightOf = ({ question: { id }, tokens, isWhole }: Claim) =>
    tokens.length * 8 + (id === openId ? 4 : 0) + (isWhole ? 2 : 0) + (answerTo(series, id) ? 0 : 1)
  const best = new Map<Token, { weight: number; question?: AskedQuestion }>()
  for (const claim of all) {
    const weight = weightOf(claim)
    for (const token of claim.tokens) {
      const rival = best.get(token)
      if (!rival || rival.weight < weight) best.set(token, { weight, question: claim.question })
      else if (rival.weight === weight && rival.question !== claim.question) best.set(token, { weight })
    }
  }
  return all
    .filter(({ question, tokens }) => tokens.every((token) => best.get(token)!.question === question))
    .map((claim) => ({ ...claim, refusals: claim.refusals.filter((it) => !best.has(it) || claim.tokens.includes(it)) }))
}
