import { denying } from '../../session/approvals'
import { optionOf, type Settings, type State } from '../../session/state'
import type { Turn } from '../../session/turn'
import { tagsOf } from '../text/tags'
import type { Token } from '../text/tokens'
import type { Understanding } from '../understand'
import { isFirmYes } from '../words/word'
import { tokensOf } from './lists'

const LEAVING = ['exit', 'confirm-exit', 'reject-list', 'detail', 'more', 'new-topic', 'give-up']

/** A yes that only affirms itself: "yes, that sounds right", "that would be great". It names no deed and no thing. */
function onlyAffirms(words: readonly Token[], text: string) {
  const has = tagsOf(words)
  if (has.past || has.hedge || has.scorn || has.pause || has.ornament || /[?"“*…:;]|\.\./.test(text)) return false
  const wishes = has.wants || has.prefers
  const affirms = ({ is }: Token, at: number) =>
    is.yes ||
    is.praise ||
    is.polite ||
    is.emphasis ||
    is.pronoun ||
    is.copula ||
    is.auxiliary ||
    is.all ||
    (words[at - 1]?.is.modal && is.filler) ||
    (wishes && (is.choose || is.speaker)) ||
    is.person ||
    (is.preposition && words[at + 1]?.is.person)
  const isVerdict = has.praise && (has.copula || has.modal) && !has.once
  const isYes = words.some(isFirmYes) && (wishes || words.slice(1).some(({ is }) => is.yes || is.praise))
  return (isYes || isVerdict) && words.every(affirms)
}

/** With no firm yes, "it's fine for now" may mean that nothing should be done, and "just great" the opposite of praise. */
function isFaint(words: readonly Token[]) {
  const { once, only, praise, grants } = tagsOf(words)
  return (once || only) && praise && !grants && !words.some(isFirmYes)
}

/** "Ok so" is the start of a sentence. */
const trailsOff = (words: readonly Token[]) => words.slice(-1).some(({ is }) => is.concludes && !is.yes)

/** "Is it good" asks, with or without its mark. */
const isInverted = (words: readonly Token[]) =>
  words.some(({ is }, at) => is.auxiliary && !is.yes && words[at + 1]?.is.pronoun && words[at + 2])

export const allows = (optionId: string | undefined) => !!optionId?.startsWith('allow')

const onlyLasts = (words: readonly Token[]) =>
  words.every(({ is }) => is.lasting || is.forever || is.polite || is.emphasis)

/** Leave for good takes a yes, or the pill's own word. "Stop asking" has neither, and "always ask" means the opposite. */
function forGood(turn: Turn, text: string, reply: Understanding, settings: Settings): Turn {
  const { kind, rule } = turn.verdict
  const words = tokensOf(text, settings)
  const has = tagsOf(words)
  if (reply.isExact || rule === 'confirmed' || !(has.lasting || has.forever)) return turn
  if (has.denies) return denying(rule, text)
  const saysYes = words.some(isFirmYes)
  if (kind === 'select') {
    const isOnPill = ({ key }: Token) => tokensOf(settings.prompts.alwaysPill, settings).some((it) => it.key === key)
    const isMeant = saysYes || has.grants || words.some(isOnPill)
    return isMeant ? turn : { verdict: { kind: 'confirm', optionId: 'allow-always', rule } }
  }
  if (has.grants || onlyLasts(words.filter(({ is }) => !is.yes && !is.and))) return turn
  if (saysYes) return { verdict: { kind: 'confirm', optionId: 'allow', rule }, guess: { text, rest: text } }
  return { verdict: { kind: 'unclear', rule }, isMiss: true, unread: text }
}

/** A reply to an approval. Whatever would refuse or leave another list denies it, and no model has a say. */
export function deciding(turn: Turn, state: State, text: string, reply: Understanding, settings: Settings): Turn {
  const { verdict } = turn
  const { kind, rule } = verdict
  if (turn.corrects) return turn
  const words = tokensOf(text, settings)
  const optionId = 'optionId' in verdict ? verdict.optionId : undefined
  const meansAllow = optionId ? optionId === 'allow' : turn.cause === 'assent'
  // "Why not?" is a yes elsewhere. Here it may ask what the kit meant.
  const asksWhy = meansAllow && words.every(({ is }) => is.yes && is.choose) && /[?？]/.test(text)
  if (kind === 'answer' || asksWhy) return { verdict: { kind: 'question', rule } }
  if (optionId === 'allow-always' && kind !== 'unclear')
    return forGood({ ...turn, consult: undefined }, text, reply, settings)
  if (!optionOf(state.question, 'allow-always') && tagsOf(words).lasting && onlyLasts(words))
    return { verdict: { kind: 'unclear', rule }, unread: text }
  const allow = { optionId: 'allow', rule }
  const isDoubtful = isFaint(words) || trailsOff(words) || isInverted(words)
  if (meansAllow && kind === 'select' && isDoubtful) return { verdict: { kind: 'confirm', ...allow } }
  if (meansAllow && reply.agrees && !reply.request && !isDoubtful && onlyAffirms(words, text))
    return { verdict: { kind: 'select', soft: false, ...allow } }
  const denies =
    LEAVING.includes(kind) ||
    (kind === 'confirm' && verdict.optionId === 'deny') ||
    (kind === 'reject' && verdict.optionIds?.every((id) => id === 'allow') !== false) ||
    (kind === 'unclear' && reply.saysMore && (reply.corrects || reply.ticks.replaces))
  // A reason is no part of a pick's `rest`, but the agent should hear it.
  const isDenied = kind === 'select' && verdict.optionId === 'deny' && !verdict.rest
  if (!denies && !isDenied) return { ...turn, consult: undefined }
  return denying(rule, reply.saysMore || reply.asks || verdict.rest || kind === 'new-topic' ? text : undefined)
}
