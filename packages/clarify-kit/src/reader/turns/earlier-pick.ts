import { about } from '../../session/click'
import { settlementOf, type Settings, type State } from '../../session/state'
import type { Turn } from '../../session/turn'
import type { AskedQuestion } from '../../session/types'
import type { Understanding } from '../understand'
import { withGuess } from './guess'
import { readAgainst, readBare } from './lists'
import { otherOne } from './other-one'

const FORWARDED: Turn = { verdict: { kind: 'remark', rule: 'remark' } }

/** The option of an earlier list that a reply chooses, if it chooses one and that pick can still change. */
function correcting(state: State, earlier: AskedQuestion, text: string, settings: Settings): Turn | undefined {
  if (earlier.final || earlier.multiple) return
  const reply = readAgainst(earlier, text, settings)
  const pickedIds = settlementOf(state, earlier)?.selectedIds ?? []
  const verdict = (reply.cause === 'other-one' && otherOne(earlier, pickedIds, settings)) || reply.reading
  if (verdict.kind !== 'select' && verdict.kind !== 'confirm') return
  return withGuess({ verdict, ...about(state, earlier) }, text, reply, settings)
}

/** A yes or a no to "Did you mean…?" about an earlier list. Neither answers the open one. */
export function whileAmending(state: State, text: string, settings: Settings): Turn | undefined {
  const { question: corrects, optionId } = state.amending!
  const [reply, bare] = [readAgainst(corrects, text, settings), readBare(text, settings)]
  const namesIt = reply.isByName && reply.reading.kind === 'select' && reply.reading.optionId === optionId
  const isYes = (bare.isBareYes && !reply.objectionTo([optionId])) || (namesIt && !reply.saysMore)
  const isInReach = state.memory.picks.some(({ question }) => question.id === corrects.id)
  if (isYes && isInReach && !state.memory.hostSpoke) {
    return { verdict: { kind: 'select', optionId, soft: false, rule: 'confirmed' }, corrects }
  }
  const isAnswer = isYes || bare.agrees || bare.agreesOnCondition || (!bare.saysMore && !bare.named.length)
  if (isAnswer) return { verdict: { kind: 'ask', rule: 'declined', ...(bare.saysMore && { rest: text }) } }
}

/** A reply that is about a list before the open one. "Sorry, I meant…" goes to what it corrects. */
export function forEarlierPick(state: State, text: string, reply: Understanding, settings: Settings): Turn | undefined {
  const last = state.memory.picks.at(-1)?.question
  if (!last) return
  const namesLive = reply.isByName && reply.named.length > 0
  const isAboutLast = reply.amends && !state.memory.tried

  const takesBack = reply.amends || (reply.corrects && !state.memory.tried)
  const reachable = state.memory.picks.filter(({ question }) => question.provisional || takesBack)
  for (const { question } of namesLive || reply.picks ? [] : reachable.reverse()) {
    const there = readAgainst(question, text, settings)
    const isNamed = there.isByName && (reply.amends || there.picks)
    if (isNamed) return correcting(state, question, text, settings) ?? FORWARDED
  }
  if (!isAboutLast) return

  const correction = correcting(state, last, text, settings)
  if (correction) return correction
  const isOnlyLive = namesLive && !readAgainst(last, text, settings).named.length
  if (!isOnlyLive || reply.reading.kind !== 'select') return FORWARDED
  const { optionId, rule, rest = null } = reply.reading
  return { verdict: { kind: 'confirm', optionId, rule }, guess: { text, rest } }
}
