import type { Answer } from '../../session/form-types'
import { joinTexts } from '../../session/outcome'
import { reviewOf } from '../../session/review'
import { answerTo, withAnswers } from '../../session/series'
import type { State } from '../../session/state'
import { showing, type Turn } from '../../session/turn'
import type { Answers, AskedQuestion } from '../../session/types'
import { tagsOf } from '../text/tags'
import { listOf } from '../turns/lists'
import type { Scene } from './scene'
import { extraIn, resultOf, type Result } from './answer'
import { textOf } from './parts'
import { say } from './say'
import { asksAbout, claimsOf, isIdle, readPart, shareOut, type Share } from './share-out'
import { hasTerm, isTerm, saysOnly } from './terms'

// A reply that answers several questions, or another than the open one.

/** The turn that gives these answers. Those to other questions than the open one are said back. */
export function answering(given: Answers, { series, current, settings }: Scene): Turn {
  const keeping = ([id, answer]: [string, Answer]) => {
    const earlier = answerTo(series, id)
    const stays = earlier && !answer.skipped && answer.optionIds.some((it) => earlier.optionIds.includes(it))
    const note = joinTexts(...new Set([stays ? earlier.note : undefined, answer.note]))
    return [id, { ...(stays && earlier), ...answer, ...(note && { note }) }] as const
  }
  const answers = Object.fromEntries(Object.entries(given).map(keeping))
  const said = reviewOf(withAnswers(series, answers), settings)
    .options.filter(({ id }) => id !== current?.id && Object.hasOwn(answers, id))
    .map(({ label, sublabel }) => say('answeredLead', settings, { title: label, words: sublabel }))
  return { ...showing('several-questions'), answers, says: said.join(' ') }
}

/** "your call on all three", "defaults for the rest", "skip the rest". */
function forAll(scene: Scene): Turn | undefined {
  const { said, series, questions, settings } = scene
  const has = tagsOf(said.tokens)
  const tokens = said.tokens.filter(({ is }) => !is.all && !is.remainder && !is.numbers && !is.none && !is.other)
  if (!(has.all || has.remainder) || scene.claims.length || asksAbout(said.tokens, scene)) return
  const defers = (has.defers || has.recommended) && !has.negation && !tokens.some(({ content }) => content)
  const [skips, defaults] = [saysOnly(said, 'skip', tokens), saysOnly(said, 'default', tokens)]
  // At a question with ticks, "skip all" is about its options.
  if (skips && scene.current?.multiple && !has.remainder && !hasTerm(said, 'question')) return
  function answerFor(question: AskedQuestion): Answer | undefined {
    const { options, skippable, defaultIds = [], input, multiple } = question
    if (skips) return skippable ? { optionIds: [], skipped: true } : undefined
    const recommended = defers ? listOf(question, settings).recommended.map((option) => options[option]!.id) : []
    const optionIds = recommended.length && (multiple || recommended.length === 1) ? recommended : [...defaultIds]
    const isGuarded = options.some(({ id, confirm, disabled }) => (confirm || disabled) && optionIds.includes(id))
    if (optionIds.length && !isGuarded) return { optionIds }
    if (input?.default) return { optionIds: [], other: input.default }
  }
  const left = skips || defaults || defers ? questions.filter(({ id }) => !answerTo(series, id)) : []
  const entries = left.map((question) => [question.id, answerFor(question)] as const).filter(([, answer]) => answer)
  if (entries.length) return answering(Object.fromEntries(entries) as Answers, scene)
}

/** "sorry, I meant the third one" is about the question before. "actually the third" may be, so the kit asks. */
function forPrevious(state: State, scene: Scene): Turn | undefined {
  const { said, series, current, previous } = scene
  const has = tagsOf(said.tokens)
  const isAtIt = current && (state.memory.tried || answerTo(series, current.id))
  const reconsiders = said.tokens.find(({ is }) => (!is.no && !is.pause) || is.correction)?.is.correction
  if (!previous || isAtIt || !(has.meant || reconsiders) || asksAbout(said.tokens, scene)) return
  const share = { question: previous, parts: [said.tokens], isChange: true }
  const result = resultOf(share, scene)
  if (has.meant) return turnOf([share], [result], scene)
  const { reading } = readPart(said.tokens, previous, scene)
  if (reading.kind !== 'select' || previous.multiple || !('answer' in result)) return
  const isForEither = current && readPart(said.tokens, current, scene).picks
  return isForEither
    ? turnOf([share], [{ optionId: reading.optionId, unread: reading.rest }], scene)
    : turnOf([share], [result], scene)
}

/** Takes the answers, and shows the first question that the reply spoke to and did not answer. */
function turnOf(shares: readonly Share[], results: readonly Result[], scene: Scene, asked?: string | null): Turn {
  const { series, settings } = scene
  const entries = results.flatMap((result, at) =>
    'answer' in result ? [[shares[at]!.question.id, result.answer] as const] : [],
  )
  const failed = results.flatMap((result, at) => ('answer' in result ? [] : { ...result, share: shares[at]! }))
  const unread = joinTexts(...failed.map(({ unread }) => unread), asked) ?? undefined
  const [first] = failed
  const says = first?.isRequired ? say('requiredLead', settings) : first?.says
  if (entries.length || !first) {
    const turn = answering(Object.fromEntries(entries), scene)
    // An answer that was to change must not reach the review as it was.
    const due = failed.find(({ share }) => answerTo(series, share.question.id))
    return { ...turn, unused: unread, goesTo: due?.share.question.id }
  }
  const goesTo = first.share.question.id
  if (first.optionId === undefined)
    return { verdict: { kind: 'ask', rule: 'previous-question', rest: unread }, goesTo, says }
  const guess = unread ? { text: scene.said.text, rest: unread } : undefined
  return { verdict: { kind: 'confirm', optionId: first.optionId, rule: 'previous-question' }, goesTo, guess }
}

/** A field takes any words, so only a reply that says so is for another question. */
const leavesField = ({ address, isChange, question, parts }: Share, scene: Scene) =>
  address?.isFirm ||
  (isChange && !readPart(parts.flat(), question, scene).saysMore) ||
  (address && hasTerm(scene.said, 'skip'))

export function acrossQuestions(state: State, scene: Scene): Turn | undefined {
  const { said, current } = scene
  const all = forAll(scene)
  if (all) return all
  const { shares, unused } = shareOut(scene)
  const results = shares.map((share) => resultOf(share, scene))
  // A header or a name in passing counts for nothing, unless it answers.
  const counts = (share: Share, at: number) =>
    share.isChange ||
    'answer' in results[at]! ||
    !current ||
    (share.address &&
      share.parts
        .flat()
        .every(
          (it) =>
            isIdle(it, scene) ||
            it.is.article ||
            share.address!.tokens.includes(it) ||
            isTerm(said, it, 'skip') ||
            isTerm(said, it, 'question'),
        ))
  const others = shares.filter((share, at) => share.question !== current && counts(share, at))
  const own = shares.find(({ question }) => question === current)
  const isOwnAddressed = own?.address && (own.address.isFirm || !claimsOf(own.parts.flat(), scene).length)
  const ownResult = own && results[shares.indexOf(own)]!
  if (current?.input && !(others[0] && leavesField(others[0], scene)))
    return own?.address?.isFirm && 'answer' in ownResult!
      ? turnOf([own], [ownResult], scene)
      : forPrevious(state, scene)
  if (!others.length) {
    const isSettled =
      isOwnAddressed &&
      ('answer' in ownResult! ? own.address!.isFirm || !ownResult.answer.other : ownResult!.isRequired)
    if (own && extraIn(own, scene) && !state.selectedIds.length) return turnOf([own], [ownResult!], scene)
    if (!isSettled || (!own.address!.isFirm && readPart(said.tokens, current!, scene).picks))
      return claimsOf(said.tokens, scene).some((it) => it.question === current) ? undefined : forPrevious(state, scene)
  }
  const asked = unused.length ? textOf(said, unused.flat()) : undefined
  return turnOf(shares, results, scene, asked)
}
