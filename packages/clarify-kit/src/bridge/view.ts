import type { AskedQuestion, SessionState as Session } from '../session/types'
import { pendingIn } from './message'
import { readMemo, type Line } from './saved'
import { entryOf, isUnanswered, type BridgeState, type Entry } from './state'
import { toLine as lineOf } from './turns'
import type { BridgeLine, BridgeView } from './types'

/** A call that was dropped, by a regenerated answer for one, takes its lines with it. */
const isOnScreen = ({ listing, stage }: Entry) => !!listing || stage === 'delivered'

/** A list's pills stand under the kit's last words about it, which may point at them. */
function lastPromptsIn(state: BridgeState) {
  const { entries, loose, messageIds } = state
  const shown = entries.filter(isOnScreen)
  const placed = [...shown.flatMap(({ lines }) => lines), ...loose]
  const onScreen = new Set(messageIds)
  const lines = [...placed.filter(({ after }) => !after || onScreen.has(after)), ...state.unplaced]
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
  // A chat asks for the lines at each of its messages, so nothing below may search the whole conversation.
  const entries = new Map(state.entries.map((entry) => [entry.id, entry]))
  const lists = new Map(state.entries.flatMap(({ questions }) => questions.map((it) => [it.id, it] as const)))
  // A review has pills only while it is open. Afterwards each question's own pills show its answer.
  const reviewed = session.question?.review ? entryOf(state, session.question) : undefined
  if (reviewed) lists.set(session.question!.id, session.question!)
  const pickedIds = new Set(settled.flatMap(({ id, selectedIds }) => (selectedIds.length ? id : [])))
  const linesAfter = new Map<string | undefined, Line[]>()
  for (const line of [...state.loose, ...state.entries.flatMap(({ lines }) => lines)]) {
    if (!linesAfter.get(line.after)?.push(line)) linesAfter.set(line.after, [line])
  }
  const asShown = (question: AskedQuestion) => (question.id === session.question?.id ? session.question : question)

  function questionsOf(callId: string) {
    const { questions = [], stage, listing } = entries.get(callId) ?? {}
    const wasShown = stage === 'closed' && !!listing && !listing.wasPassedOver
    const isShown = ({ id }: AskedQuestion, place: number) =>
      lastPrompts.has(id) || id === session.question?.id || pickedIds.has(id) || (!place && wasShown)
    return [...questions, ...(reviewed?.id === callId ? [session.question!] : [])].filter(isShown).map(asShown)
  }

  function toLine({ at, from, text, questionId }: Line): BridgeLine {
    const question = questionId && lastPrompts.get(questionId) === at && lists.get(questionId)
    return { key: String(at), at, from, text, ...(question && { question: asShown(question) }) }
  }

  function linesAt(placeId: string) {
    const entry = entries.get(placeId)
    if (!entry) return (linesAfter.get(placeId) ?? []).map(toLine)
    // A call whose lines were not kept, and a question that was answered ahead of its turn, have only their wording.
    const unsaid = questionsOf(placeId)
      .filter(({ id }) => !lastPrompts.has(id))
      .map((question): BridgeLine => ({ key: question.id, at: 0, from: 'kit', text: question.text ?? '', question }))
    return [...entry.lines.filter(({ after }) => !after).map(toLine), ...unsaid]
  }

  return {
    questionsOf,
    linesAt,
    linesIn: (memo) => readMemo(memo).lines?.map(toLine) ?? null,
    pendingLines: [...pendingIn(state), ...session.transcript.filter(({ pending }) => pending).map(lineOf)].map(toLine),
    settled,
    error: state.error,
  }
}
