import { chooseMany } from '../reader'
import { hasNextPage, pageOf } from './paging'
import { optionOf, type State } from './state'
import type { AskedQuestion, Control } from './types'
import type { Turn } from './turn'

const stale: Turn = { verdict: { kind: 'superseded', rule: 'stale-click' } }

/** The option that a click may act on: it is enabled, and its list is the live one. */
export function clickable({ question, status, selectedIds }: State, optionId: string, questionId = question?.id) {
  if (!question || question.id !== questionId) return
  const option = optionOf(question, optionId)
  const isSpent = status === 'selected' && (question.multiple || question.final || selectedIds.includes(optionId))
  if (!option?.disabled && !isSpent) return option
}

export function submit(question: AskedQuestion, optionIds: readonly string[], rule: string): Turn {
  const { reading, cause } = chooseMany(question, [...optionIds], rule)
  return { verdict: reading, cause }
}

export function turnOfClick(state: State, optionId: string, questionId?: string): Turn {
  if (!clickable(state, optionId, questionId)) return stale
  if (state.question!.multiple) return submit(state.question!, [optionId], 'click')
  return { verdict: { kind: 'select', optionId, soft: false, rule: 'click' } }
}

export function turnOfControl(state: State, id: Control['id'], questionId = state.question?.id, rule = 'click'): Turn {
  const { question, controls, selectedIds, progress, memory } = state
  if (question?.id !== questionId || !controls.some((control) => control.id === id)) return stale
  const verdict = { kind: 'ask', rule } as const
  switch (id) {
    case 'done':
      return submit(question!, selectedIds, rule)
    case 'more':
      return hasNextPage(pageOf(state))
        ? { verdict, view: { page: memory.page + 1 } }
        : { verdict: { kind: 'more', rule } }
    case 'previous':
      return { verdict, view: { page: memory.page - 1 } }
    case 'all':
      return { verdict, view: { page: 0, narrowedIds: null } }
    case 'back':
      return { verdict, goesTo: progress!.index - 1 }
    case 'start-over':
      return { verdict: { kind: 'exit', rule } }
    default:
      return { verdict: { kind: 'reject-list', rule } }
  }
}
