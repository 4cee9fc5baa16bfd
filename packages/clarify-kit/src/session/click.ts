import { limitsOf } from '../question'
import { hasNextPage, pageOf } from './paging'
import { hasAnswers, inPlay, keptValueOf } from './series'
import { isOpen, optionOf, settlementOf, type State } from './state'
import type { AskedQuestion, Control } from './types'
import { showing, type Turn } from './turn'

const stale: Turn = { verdict: { kind: 'superseded', rule: 'stale-click' } }

/** The option that a click may act on: it is enabled and not yet picked, and its list is live or within reach. */
export function clickable(state: State, optionId: string, questionId?: string) {
  const { question: live, leftQuestion, correctableIds, amending, memory } = state
  const current = live ?? leftQuestion
  const isInReach = (id: string) => correctableIds.includes(id) || id === amending?.question.id
  const earlier = memory.picks.find(({ question: { id } }) => id === questionId && isInReach(id))
  const question = (questionId ?? current?.id) === current?.id ? current : earlier?.question
  const option = optionOf(question ?? null, optionId)
  if (!question || !option || option.disabled) return
  const isPicked = question === live ? !isOpen(state) : question !== leftQuestion
  const isSpent = question.multiple || question.final || settlementOf(state, question)?.selectedIds.includes(optionId)
  if (!isPicked || !isSpent) return { question, option }
}

/** Where a turn about some list applies: beside the open one, or with that list shown again. */
export function about(state: State, question: AskedQuestion): Pick<Turn, 'corrects' | 'opens'> {
  if (question.id === state.question?.id) return {}
  return isOpen(state) ? { corrects: question } : { opens: question }
}

/** A set of picks from a `multiple` question, if it is within the limits. */
export function submit(question: AskedQuestion, optionIds: readonly string[], rule: string): Turn {
  const { min, max } = limitsOf(question)
  if (!optionIds.length && min && question.skippable) return { verdict: { kind: 'skip', rule } }
  if (optionIds.length < min || optionIds.length > max)
    return { verdict: { kind: 'unclear', rule: 'limits' }, cause: 'limits' }
  return { verdict: { kind: 'select-many', optionIds: [...optionIds], rule } }
}

/** A pick by pills. An option marked `confirm: 'always'` is asked about first, and taken by the click after that. */
function picking(state: State, question: AskedQuestion, optionIds: readonly string[], rule: string): Turn {
  const { confirming, suggestedIds, amending } = state
  const asked =
    question === state.question
      ? confirming && suggestedIds[0]
      : question.id === amending?.question.id && amending.optionId
  const guarded = question.options.find(({ id, confirm }) => confirm === 'always' && optionIds.includes(id))
  const turn: Turn = question.multiple
    ? submit(question, optionIds, rule)
    : { verdict: { kind: 'select', optionId: optionIds[0]!, soft: false, rule } }
  if (!guarded || guarded.id === asked || turn.cause) return turn
  return { verdict: { kind: 'confirm', optionId: guarded.id, rule } }
}

export function turnOfClick(state: State, optionId: string, questionId?: string): Turn {
  const { question } = clickable(state, optionId, questionId) ?? {}
  if (question?.review) return { ...showing('click'), goesTo: optionId }
  return question ? { ...picking(state, question, [optionId], 'click'), ...about(state, question) } : stale
}

export function turnOfControl(state: State, id: Control['id'], questionId = state.question?.id, rule = 'click'): Turn {
  const { question, controls, selectedIds, progress, memory } = state
  if (question?.id !== questionId || !controls.some((control) => control.id === id)) return stale
  const verdict = { kind: 'ask', rule } as const
  switch (id) {
    case 'done':
      return question!.review
        ? { verdict: { kind: 'submit', rule }, answers: {} }
        : picking(state, question!, selectedIds, rule)
    case 'skip':
      return { verdict: { kind: 'skip', rule } }
    case 'keep':
      return { verdict: { kind: 'other', rule }, ownAnswer: keptValueOf(state) }
    case 'forward':
      return { verdict: { kind: 'remark', rule }, sends: memory.unused! }
    case 'more':
      if (hasNextPage(pageOf(state)) && !memory.retry) return { verdict, view: { page: memory.page + 1 } }
      return { verdict: { kind: 'more', rule } }
    case 'previous':
      return { verdict, view: { page: memory.page - 1 } }
    case 'all':
      return { verdict, view: { page: 0, narrowedIds: null } }
    case 'back':
      return { verdict, goesTo: inPlay(memory.series!).at((progress?.index ?? 0) - 1)!.id }
    case 'decline':
      return { verdict: { kind: 'exit', rule: 'declined' } }
    case 'cancel':
      return { verdict: { kind: 'exit', rule } }
    case 'start-over':
      return { verdict: { kind: hasAnswers(memory.series) ? 'confirm-exit' : 'exit', rule } }
    default:
      return { verdict: { kind: 'reject-list', rule } }
  }
}
