import { chooseMany } from '../../interpret'
import { optionOf, type State } from '../state'
import type { AskedQuestion, Control } from '../types'
import type { Turn } from './types'

const rule = 'click'
const stale: Turn = { verdict: { kind: 'superseded', rule: 'stale-click' } }

/** The option that a click may act on: it is enabled, and its list is the live one. */
export function clickable({ question, status, selectedIds }: State, optionId: string, questionId = question?.id) {
  if (!question || question.id !== questionId) return
  const option = optionOf(question, optionId)
  const isSpent = status === 'selected' && (question.multiple || selectedIds.includes(optionId))
  if (!option?.disabled && !isSpent) return option
}

function submit(question: AskedQuestion, optionIds: string[]): Turn {
  const { reading, cause } = chooseMany(question, optionIds, rule)
  return { verdict: reading, cause }
}

export function turnOfClick(state: State, optionId: string, questionId?: string): Turn {
  if (!clickable(state, optionId, questionId)) return stale
  if (state.question!.multiple) return submit(state.question!, [optionId])
  return { verdict: { kind: 'select', optionId, soft: false, rule } }
}

const KIND_OF_CONTROL = { none: 'reject-list', more: 'more', 'start-over': 'exit' } as const

export function turnOfControl(
  { question, controls, selectedIds }: State,
  id: Control['id'],
  questionId = question?.id,
): Turn {
  if (question?.id !== questionId || !controls.some((control) => control.id === id)) return stale
  return id === 'done' ? submit(question!, [...selectedIds]) : { verdict: { kind: KIND_OF_CONTROL[id], rule } }
}
