import { denying } from '../../session/approvals'
import type { Turn } from '../../session/turn'
import { tagsOf } from '../text/tags'
import type { Token } from '../text/tokens'
import type { Understanding } from '../understand'

const LEAVING = ['exit', 'confirm-exit', 'reject-list', 'detail', 'more', 'new-topic', 'give-up']

const isFirmYes = ({ is }: Token) => is.yes && !is.polite && !is.praise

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

/** "It's fine for now" may well mean that nothing should be done. */
function isContent(words: readonly Token[]) {
  const { once, praise, grants } = tagsOf(words)
  return once && praise && !grants && !words.some(isFirmYes)
}

/** A reply to an approval. Whatever would refuse or leave another list denies it, and no model has a say. */
export function deciding(turn: Turn, text: string, reply: Understanding, words: readonly Token[]): Turn {
  const { verdict } = turn
  const { kind, rule } = verdict
  if (turn.corrects) return turn
  if (kind === 'answer') return { verdict: { kind: 'question', rule } }
  const allow = { optionId: 'allow', rule }
  const meansAllow = 'optionId' in verdict ? verdict.optionId === 'allow' : turn.cause === 'assent'
  if (meansAllow && kind === 'select' && isContent(words)) return { verdict: { kind: 'confirm', ...allow } }
  if (meansAllow && reply.agrees && onlyAffirms(words, text))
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
