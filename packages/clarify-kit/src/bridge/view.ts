import type { AskedQuestion, SessionState } from '../session/types'
import { pendingIn } from './message'
import { readMemo, type Line } from './saved'
import { entryOf, isCorrectable, isUnanswered, type BridgeState, type Entry } from './state'
import type { BridgeLine, BridgeView } from './types'

type Session = Pick<SessionState, 'question' | 'settled' | 'status'>

/** A call that was dropped, by a regenerated answer for one, takes its lines with it. */
const isOnScreen = ({ listing, stage }: Entry) => !!listing || stage === 'delivered'

/** A list's pills stand under the kit's last words about it, which may point at them. */
function lastPromptsIn(state: BridgeState) {
  const { entries, loose, messageIds } = state
  const shown = entries.filter(isOnScreen)
  const placed = [...shown.flatMap(({ lines }) => lines), ...loose]
  const lines = [...placed.filter(({ after }) => !after || messageIds.includes(after)), ...state.unplaced]
  const last = new Map(shown.flatMap(({ listing }) => Object.entries(listing?.promptedAt ?? {})))
  for (const { questionId, at } of lines) if (questionId) last.set(questionId, Math.max(at, last.get(questionId) ?? 0))
  return last
}

/** While a call is being answered its ticks are the session's. After that they are what the agent was told. */
function settledIn(state: BridgeState, { question, settled, status }: Session) {
  const live = status === 'selected' ? undefined : entryOf(state, question)
  const answered = state.entries.filter((entry) => entry !== live && !isUnanswered(entry))
  const told = new Map(answered.flatMap(({ questions, picks }) => questions.map(({ id }) => [id, picks[id]] as const)))
  const known = new Set(settled.map(({ id }) => id))
  return [
    ...[...told].flatMap(([id, selectedIds]) => (selectedIds && !known.has(id) ? [{ id, selectedIds }] : [])),
    ...settled.map((list) => (told.has(list.id) ? { id: list.id, selectedIds: told.get(list.id) ?? [] } : list)),
  ]
}

export function viewOf(state: BridgeState, session: Session): BridgeView {
  const lastPrompts = lastPromptsIn(state)
  const settled = settledIn(state, session)
  const withCall = (callId: string) => state.entries.find(({ id }) => id === callId)
  const asShown = (question: AskedQuestion) => (question.id === session.question?.id ? session.question : question)

  function questionsOf(callId: string) {
    const { questions = [], stage, listing } = withCall(callId) ?? {}
    const wasShown = stage === 'closed' && !!listing && !listing.wasPassedOver
    const hasPick = (questionId: string) =>
      settled.some(({ id, selectedIds }) => id === questionId && selectedIds.length)
    const isShown = ({ id }: AskedQuestion, place: number) =>
      lastPrompts.has(id) || id === session.question?.id || hasPick(id) || (!place && wasShown)
    return questions.filter(isShown).map(asShown)
  }

  function toLine({ at, from, text, questionId }: Line): BridgeLine {
    const list = questionId && lastPrompts.get(questionId) === at ? { id: questionId } : undefined
    const question = entryOf(state, list)?.questions.find(({ id }) => id === questionId)
    return { key: String(at), from, text, ...(question && { question: asShown(question) }) }
  }

  function linesAt(placeId: string) {
    const entry = withCall(placeId)
    if (!entry) {
      const lines = [...state.loose, ...state.entries.flatMap(({ lines }) => lines)]
      return lines.filter(({ after }) => after === placeId).map(toLine)
    }
    // A call whose lines were not kept, and a question that was answered ahead of its turn, have only their wording.
    const unsaid = questionsOf(placeId)
      .filter(({ id }) => !lastPrompts.has(id))
      .map((question): BridgeLine => ({ key: question.id, from: 'kit', text: question.text ?? '', question }))
    return [...entry.lines.filter(({ after }) => !after).map(toLine), ...unsaid]
  }

  return {
    questionsOf,
    linesAt,
    linesIn: (memo) => readMemo(memo).lines?.map(toLine) ?? null,
    pendingLines: [...pendingIn(state), ...state.unread].map(toLine),
    settled,
    correctableIds: state.entries
      .filter(isCorrectable)
      .flatMap(({ questions }) => questions.flatMap(({ id, multiple }) => (multiple ? [] : [id]))),
    error: state.error,
  }
}
