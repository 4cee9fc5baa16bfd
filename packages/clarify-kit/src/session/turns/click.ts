import { chooseMany } from '../../interpret/choose'
import { optionOf, type State } from '../state'
import type { Control, Verdict } from '../types'

const rule = 'click'
const stale: Verdict = { kind: 'superseded', rule: 'stale-click' }

/** The option that a click may act on: it is enabled, and its list is the live one. */
export function clickable({ question, status, selectedIds }: State, optionId: string, questionId = question?.id) {
  if (!question || question.id !== questionId) return
  const option = optionOf(question, optionId)
  const isSpent = status === 'selected' && (question.multiple || selectedIds.includes(optionId))
  if (!option?.disabled && !isSpent) return option
}

export function verdictOfClick(state: State, optionId: string, questionId?: string): Verdict {
  if (!clickable(state, optionId, questionId)) return stale
  return state.question!.multiple
    ? chooseMany(state.question!, [optionId], rule)
    : { kind: 'select', optionId, soft: false, rule }
}

export function verdictOfControl(
  { question, controls, selectedIds }: State,
  id: Control['id'],
  questionId = question?.id,
): Verdict {
  if (question?.id !== questionId || !controls.some((control) => control.id === id)) return stale
  if (id === 'done') return chooseMany(question!, [...selectedIds], rule)
  return { kind: id === 'none' ? 'reject-list' : id === 'more' ? id : 'exit', rule }
}
