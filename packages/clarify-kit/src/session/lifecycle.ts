import { controlsFor } from './controls'
import { withPicks } from './earlier'
import { pageOf } from './paging'
import { promptFor } from './prompts'
import {
  initialState,
  isOpen,
  optionOf,
  remember,
  settlementOf,
  withSettlement,
  type Settings,
  type State,
} from './state'
import { showing } from './turn'
import type { AskedQuestion, Prompt } from './types'

/** No list, and the counters at zero. `left` is the list that can come back. */
export function close(state: State, left: AskedQuestion | null): State {
  const { question, transcript, captions, memory } = state
  const isEnding = question && !settlementOf(state, question)
  const settled = isEnding ? withSettlement(state.settled, question.id, []) : state.settled
  const { last, pickedAt, queue } = memory
  // One question of several cannot come back by itself.
  const returnable = memory.series && left === question ? memory.left : left
  const kept = { ...initialState.memory, last, pickedAt, queue, left: returnable }
  const provisional = memory.picks.filter(({ question }) => question.provisional)
  return withPicks({ ...initialState, settled, transcript, captions, memory: kept }, provisional)
}

/** Makes a list the live one, in place of any other. The counters carry over. */
export function open(state: State, question: AskedQuestion, { prompts }: Settings): State {
  const { attemptCount, hesitationCount, memory } = state
  const closed = close(state, memory.left?.id === question.id ? null : memory.left)
  const isUpdate = state.question?.id === question.id
  const updated = (it: AskedQuestion) => (it.id === question.id ? question : it)
  const series = isUpdate
    ? memory.series && { ...memory.series, questions: memory.series.questions.map(updated) }
    : null
  const opened: State = {
    ...closed,
    status: 'asking',
    question,
    attemptCount,
    hesitationCount,
    settled: isUpdate ? state.settled : closed.settled,
    selectedIds:
      (question.multiple &&
        (isUpdate && isOpen(state) ? state.selectedIds.filter((id) => optionOf(question, id)) : question.defaultIds)) ||
      [],
    captions: { recommended: prompts.recommended, default: prompts.default },
    ...(isUpdate && { progress: state.progress, answers: state.answers }),
    memory: { ...closed.memory, last: question, ...(isUpdate && { series, held: memory.held }) },
  }
  return withPicks(
    opened,
    memory.picks.filter((pick) => pick.question.id !== question.id),
  )
}

/** The state with a prompt, and with the pills that go with it. */
export function present(state: State, prompt: Prompt | null, settings: Settings): State {
  const { ids } = pageOf(state)
  const shownIds = state.question && ids.length < state.question.options.length ? ids : null
  const status = state.status === 'asking' && state.question!.review ? 'reviewing' : state.status
  return { ...remember(state, { hostSpoke: false }), status, prompt, shownIds, controls: controlsFor(state, settings) }
}

/** A list that was just opened, with its first prompt. */
export const introduce = (before: State, opened: State, settings: Settings, says?: string) =>
  present(opened, promptFor(before, opened, { ...showing(''), says }, settings), settings)
