import { denying } from '../../session/approvals'
import { pickedBy } from '../../session/outcome'
import { settlementOf, type Settings, type State } from '../../session/state'
import type { Turn } from '../../session/turn'
import { tagsOf } from '../text/tags'
import type { Token } from '../text/tokens'
import { allows } from './approval'
import { readAgainst, tokensOf } from './lists'

const hasUndeliveredAllow = (state: State) =>
  state.memory.picks.some(
    ({ question }) =>
      question.approval && question.provisional && allows(settlementOf(state, question)?.selectedIds[0]),
  )

const isPlainNo = (words: readonly Token[]) =>
  words.every(({ is }) => is.no || is.negation || is.denies || is.polite || is.pronoun || is.one)

/** Whether a reply to an approval is about that one alone: a yes of any kind, a plain no, a pause or a slip. */
function isOnlyAboutOpen(turn: Turn, { question }: State, text: string, settings: Settings) {
  const { verdict, cause } = turn
  const words = tokensOf(text, settings)
  const { isExact, isNumber, evidence, agrees } = readAgainst(question!, text, settings)
  if (verdict.kind === 'hesitate') return !tagsOf(words).no
  if (isPlainNo(words) || (isExact && (isNumber || evidence === 'literal')) || cause === 'noise') return true
  if (verdict.kind === 'select' || verdict.kind === 'confirm') return allows(verdict.optionId)
  return verdict.kind === 'ask' || cause === 'assent' || (!!agrees && verdict.kind === 'ambiguous')
}

/**
 * Among parallel calls, any other reply may be meant for an allow that has not left yet. Its rule tells the bridge to
 * ask those again, or with a "no to all" to deny them.
 */
export function takingBack(turn: Turn, state: State, text: string, settings: Settings): Turn {
  if (turn.corrects || turn.sends || !hasUndeliveredAllow(state)) return turn
  const words = tokensOf(text, settings)
  const has = tagsOf(words)
  const { verdict } = turn
  if (state.question!.approval) {
    if (isOnlyAboutOpen(turn, state, text, settings)) return turn
    const refusesAll = (has.all || has.any) && (has.no || has.negation || has.denies || has.stop)
    return denying(refusesAll ? 'all-taken-back' : 'taken-back', text)
  }
  const stops = verdict.kind === 'exit' || verdict.kind === 'confirm-exit'
  // A verb with nothing to act on, as in "undo", is about what has just happened.
  const isBareVerb = has.action && words.every(({ is }) => is.action || is.pronoun || is.polite)
  const refuses = has.denies || has.back || has.retracts || has.negation || has.no
  const objects = stops || isBareVerb || (refuses && !isPlainNo(words))
  const isAnswer =
    pickedBy(turn).length || turn.answers || turn.ticks || (verdict.kind === 'reject' && verdict.optionIds?.length)
  return objects && !isAnswer ? { ...turn, verdict: { ...verdict, rule: 'taken-back' }, consult: undefined } : turn
}
