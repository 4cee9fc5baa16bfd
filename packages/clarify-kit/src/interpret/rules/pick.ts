import { choose } from '../choose'
import { isStray } from '../parse/span'
import type { Clause, Match, Reply } from '../parse/types'
import { asksForSomething, restOf } from '../rest'
import type { Rule } from './types'

const isSure = (match: Match) => !match.doubtful
export const choosesSurely = ({ stance, matches }: Clause) =>
  stance === 'choice' && matches.some((it) => isSure(it) && !it.several)

export const refusalsIn = ({ clauses }: Reply) => clauses.flatMap((it) => (it.stance === 'refusal' ? it.matches : []))

/** The clauses that choose, less those that a later one takes back: "D. No, wait, E". */
function choosingClauses({ clauses, list }: Reply) {
  let choosing: Clause[] = []
  let isCorrecting
  for (const clause of clauses) {
    const { has, strays, matches, stance } = clause
    if (!strays && !matches.length && !has.none && (has.no || stance === 'refusal')) choosing = []
    isCorrecting ||= has.correction || (has.choose && !list.question.multiple && !choosing.some((it) => it.has.choose))
    if (stance !== 'choice' || !matches.length) continue
    if (isCorrecting && matches.some(isSure) && choosing.every((it) => !it.matches[0]!.options[1] || it.has.correction))
      choosing = []
    choosing.push(clause)
    isCorrecting = false
  }
  return choosing
}

/** Matches that agree narrow each other down ("settings, the first one"). Those that do not name several options. */
function combine(matches: Match[], isMultiple: boolean | undefined): Match {
  const narrowest = matches.reduce((a, b) => (b.options.length < a.options.length ? b : a))
  if (!matches[1] || !narrowest.options.length) return { ...narrowest }
  const sets = matches.map((match) => new Set(match.options))
  const agreed = narrowest.options.filter((option) => sets.every((set) => set.has(option)))
  if (agreed.length && !isMultiple) return { ...narrowest, options: agreed }
  return {
    options: [...new Set(matches.flatMap((match) => match.options))],
    rule: 'several',
    evidence: matches.find((match) => match.evidence !== 'position')?.evidence ?? 'position',
    several: matches.every((match) => match.several || match.options.length < 2),
    doubtful: !matches.every(isSure),
  }
}

/** "When is the review? That one sounds good": a later clause chooses what an earlier one only named. */
function endorsed({ clauses }: Reply): Match[] {
  const naming = clauses.filter((clause) => clause.matches.length)
  const endorses = ({ has, stance, strays }: Clause, index: number) =>
    stance === 'choice' && has.pronoun && !strays && (has.praise || has.choose) && clauses[index - 1] === naming[0]
  const isEndorsed =
    naming.length === 1 &&
    naming[0]!.stance !== 'refusal' &&
    naming[0]!.stance !== 'action' &&
    !naming[0]!.has.inquiry &&
    clauses.some(endorses)
  return isEndorsed
    ? naming[0]!.matches.map((match) => ({
        ...match,
        evidence: 'loose',
        soft: true,
        doubtful: match.doubtful && !match.whole,
      }))
    : []
}

/** The reply names an option, or several, in a clause that chooses. */
export const pick: Rule = (reply) => {
  const { clauses, list, has, words } = reply
  const { multiple } = list.question
  const choosing = choosingClauses(reply)
  const refusals = refusalsIn(reply)
  const named = choosing.flatMap((clause) => clause.matches)
  if (!named.some(isSure)) named.push(...endorsed(reply))
  const sure = named.filter(isSure)
  const used = choosing.filter((clause) => !sure.length || clause.matches.some(isSure))
  // A doubtful word in a reply that is mostly about something else is chance.
  if (!sure.length && (!named.length || used.reduce((left, it) => left - it.strays, reply.strays) > 1)) return

  // "D sounds fun. What is it about?" has not decided yet.
  const inquires = (it: Clause) =>
    it.stance === 'question' &&
    ((it.has.about && (it.has.pronoun || it.strays < 2)) ||
      it.matches.some(isSure) ||
      used.some(({ asks }) => asks) ||
      has.hearsay)
  if (used.length && !used.some((it) => it.has.choose) && clauses.some(inquires)) return

  const match = combine(sure.length && !multiple ? sure : named, multiple)
  const refused = new Set(refusals.flatMap((it) => it.options))
  const options = match.options.filter((option) => !refused.has(option))
  if (match.options.length && !options.length) return

  // "D or F" and, when several can be chosen, "D, F and E" name something that is not here.
  const namesUnknown = multiple
    ? clauses.some((it) => it.strays && (it.stance === 'refusal' || it.matches.length || it.words.length < 3)) ||
      refusals.some((it) => !it.several && it.options.length !== 1)
    : words.some(
        (word, index) =>
          word.is.or &&
          used.some((it) => it.words.includes(word)) &&
          (isStray(words[index - 1]) || isStray(words[index + 1])),
      )
  const isContested =
    match.evidence === 'loose' && named.some((it) => it.rule === 'typo' && !it.options.includes(options[0]!))
  match.doubtful ||= namesUnknown || isContested
  match.several &&= !has.or
  match.soft ||= has.hedge || has.pause || used.some((clause) => clause.asks && !clause.has.polite)
  const rest = restOf(reply, (clause) => !used.includes(clause) && asksForSomething(clause))
  return { ...choose(list, { ...match, options }), ...rest }
}
