import { fail } from '../../question'
import { controlsFor } from '../controls'
import { joinTexts } from '../outcome'
import { reviewOf } from '../review'
import { initialState, remember, type Settings, type State } from '../state'
import type { AskedQuestion, ClarificationStore } from '../types'
import { brokenField, fields, isConsistent, isQuestion } from './checks'
import { mapLists } from './lists'
import { fromFormat1, fromFormat2 } from './migrations'

const FORMAT = 3

/** A saved session: plain JSON, as long as the options' `value`s are. Only `format` is for the host to read. */
export interface SessionSnapshot {
  format: number
  state: unknown
}

function savedPartOf(state: State) {
  const saved = fields()
  return Object.fromEntries(Object.entries(state).filter(([field]) => Object.hasOwn(saved, field))) as State
}

/** The session as it stands, ready for `JSON.stringify`. */
export function saveSession<T>(store: ClarificationStore<T>): SessionSnapshot {
  const lists: AskedQuestion[] = []
  const placeOf = (list: AskedQuestion) => (lists.includes(list) ? lists.indexOf(list) : lists.push(list) - 1)
  const state = mapLists(savedPartOf(store.getState() as unknown as State), placeOf)
  return { format: FORMAT, state: { ...state, lists } }
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return fail('the snapshot is not valid JSON')
  }
}

/** A field that a snapshot lacks has its first value, so the format can gain fields. */
function fromFormat3(saved: State & { lists?: AskedQuestion[] }): State {
  const lists = Array.isArray(saved.lists) ? saved.lists.map((list) => isQuestion(list) && list) : []
  const state = { ...initialState, ...saved, memory: { ...initialState.memory, ...saved.memory } }
  return mapLists(state, (place) => lists[place as unknown as number])
}

/** The state that a snapshot of any format holds. Throws if it is broken. */
function stateIn(snapshot: unknown): State {
  const { format, state: saved } = Object(snapshot) as SessionSnapshot
  if (format > FORMAT)
    fail(`the snapshot has format ${format}, and this release reads up to ${FORMAT}; upgrade clarify-kit`)
  const read = [fromFormat1, fromFormat2, fromFormat3][format - 1]
  if (!read) fail('this is not a session snapshot: it has no known format')
  const state = read(Object(saved) as State)
  const broken = brokenField(fields(), state)
  if (broken) fail(`the snapshot's "${broken}" is missing or broken`)
  if (!isConsistent(state)) fail("the snapshot's status and choices do not fit its question")
  return { ...initialState, ...savedPartOf(state) }
}

/** Format 2 kept a form's answers, but not how they are shown. */
export const withAnswersShown = (state: State, settings: Settings): State =>
  state.memory.series
    ? { ...state, answers: reviewOf(state.memory.series, settings).options as State['answers'] }
    : state

/** Replies that were still unread are held, so the next turn forwards them. A pill sends them sooner. */
function holdingUnread(state: State, settings: Settings): State {
  const unread = joinTexts(...state.transcript.map(({ pending, text }) => (pending ? text : null)))
  if (!unread) return state
  const { guess } = state.memory
  const text = joinTexts(guess?.text, unread)!
  const transcript = state.transcript.map((line) => (line.pending ? { ...line, pending: undefined } : line))
  const holding = remember(
    { ...state, transcript },
    { guess: { text, rest: joinTexts(guess?.rest, unread) }, unused: text },
  )
  return { ...holding, controls: controlsFor(holding, settings) }
}

/**
 * Puts a saved session, or its JSON, in place of the store's. No callback runs. A snapshot that is broken, or from a
 * newer release, throws and leaves the session as it was.
 */
export function restoreSession<T>(store: ClarificationStore<T>, snapshot: SessionSnapshot | string): void {
  const saved = stateIn(typeof snapshot === 'string' ? parseJson(snapshot) : snapshot)
  const settings = store.getConfig() as Settings
  const state = holdingUnread(withAnswersShown(saved, settings), settings)
  store.setState(state as Partial<ReturnType<typeof store.getState>>)
}
