import type { Answers } from '../session/types'
import { isAllowed } from './approvals'
import { picksIn } from './calls'
import type { ClarifyToolOutput } from './contract'
import type { Line } from './saved'
import { areEqual, isDecided, isWaiting, type BridgeState, type Entry, type Outgoing } from './state'

/** What was in a delivery that did not arrive. */
export interface Lost {
  callIds: readonly string[]
  lines: readonly Line[]
  outbox: readonly Outgoing[]
}

// Each change of the bridge's state is a function, named for its cause.

export type Action = (state: BridgeState) => BridgeState

const change = (state: BridgeState, applies: (entry: Entry) => boolean, to: (entry: Entry) => Partial<Entry>) => ({
  ...state,
  entries: state.entries.map((entry) => (applies(entry) ? { ...entry, ...to(entry) } : entry)),
})

const changeOne =
  (id: string, to: (entry: Entry) => Partial<Entry>): Action =>
  (state) =>
    change(state, (entry) => entry.id === id, to)

export const shown = (id: string, line?: Line) =>
  changeOne(id, ({ lines }) => ({ stage: 'asked', lines: line ? [...lines, line] : lines }))

export const progressed = (id: string, answers?: Answers) => changeOne(id, () => ({ answers }))

export const decided = (id: string, result: ClarifyToolOutput) =>
  changeOne(id, ({ questions }) => ({ stage: 'decided', result, picks: picksIn(result, questions) }))

/** The allows that have not left are to be asked again, ahead of any call that is open. */
export const reopened: Action = (state) =>
  change(
    state,
    (entry) => isAllowed(entry) || entry.stage === 'asked',
    () => ({ stage: 'new', result: undefined, picks: {} }),
  )

export const said =
  (lines: readonly Line[]): Action =>
  (state) => ({ ...state, losses: 0, unplaced: [...state.unplaced, ...lines] })

/** The last thing typed is taken out of the next message, to be read again. */
export const recalled: Action = (state) => ({
  ...state,
  outbox: state.outbox.slice(0, -1),
  unplaced: state.unplaced.slice(0, -1),
})

/** Lines stand at the call that is being answered. With none, they stand after the last message. */
export function placed(state: BridgeState): BridgeState {
  const { entries, unplaced, messageIds, loose } = state
  if (!unplaced.length) return state
  const answering =
    entries.find((entry) => isWaiting(entry) && entry.stage === 'asked') ??
    entries.findLast(({ stage, lines }) => stage === 'decided' && lines.length) ??
    entries.find(isWaiting)
  const after = answering ? undefined : messageIds.at(-1)
  const lines = unplaced.map((line) => (after ? { ...line, after } : line))
  const owner = answering ?? entries.findLast(({ listing, stage }) => listing || stage === 'delivered')
  if (!owner) return after ? { ...state, unplaced: [], loose: [...loose, ...lines] } : state
  return change(
    { ...state, unplaced: [] },
    (entry) => entry === owner,
    () => ({ lines: [...owner.lines, ...lines] }),
  )
}

/** Of several picks from one list, the agent hears only the last, and none if that is what it already has. */
export const queued =
  (outgoing: Outgoing): Action =>
  (state) => {
    const { picks } = outgoing
    const [questionId] = Object.keys(picks ?? {})
    if (!picks || !questionId) return { ...state, outbox: [...state.outbox, outgoing] }

    const isAbout = ({ questions }: Entry) => questions.some(({ id }) => id === questionId)
    const withoutPick = ({ rest }: Outgoing) => (rest ? [{ text: rest }] : [])
    const replaced = state.outbox.find((earlier) => earlier.picks?.[questionId])
    const replaces = replaced?.replaces ?? state.entries.find(isAbout)?.picks
    const isUndone = areEqual(replaces, picks)
    const earlier = state.outbox.flatMap((it) => (it === replaced ? withoutPick(it) : [it]))
    const outbox = [...earlier, ...(isUndone ? withoutPick(outgoing) : [{ ...outgoing, replaces }])]
    return change({ ...state, outbox }, isAbout, () => ({ picks }))
  }

/** The person's own words in some calls' results. */
export function wordsIn(entries: readonly { result?: object }[]) {
  const answers = entries.flatMap(({ result = {} }): object[] => Object(result).answers ?? [result])
  return answers.flatMap(({ other, note }: { other?: string; note?: string }) => [other || [], note || []].flat())
}

/** A delivery is about to leave, so the text of those that failed joins it. */
export function resent(state: BridgeState): BridgeState {
  const { unsent, outbox } = state
  // The person may have typed it again.
  const leaving = [...outbox.map(({ text }) => text), ...wordsIn(state.entries.filter(isDecided))]
  const texts = unsent.filter((text) => !leaving.includes(text))
  return { ...state, unsent: [], outbox: [...texts.map((text) => ({ text })), ...outbox] }
}

/** The host has taken the results, to deliver them itself. */
export const released = (state: BridgeState) => change(state, isDecided, () => ({ stage: 'delivered' }))

/** The results have left, and so has any message. `kept` are the lines that did not go with it. */
export const delivered =
  (kept: readonly Line[]): Action =>
  (state) => {
    const isRefusal =
      !state.outbox.length && state.entries.filter(isDecided).every(({ questions }) => !questions.length)
    const refusals = isRefusal ? state.refusals + 1 : 0
    return released(placed({ ...state, unplaced: kept, outbox: [], refusals, error: undefined }))
  }

/** Only results have left. The lines of the text that waits keep waiting with it. */
export function deliveredAlone(state: BridgeState): BridgeState {
  const { outbox, unplaced } = state
  const waiting = unplaced.filter((line) => line.from === 'person' && outbox.some(({ text }) => text === line.text))
  const kept = unplaced.filter((line) => !waiting.includes(line))
  return { ...delivered(kept)(state), outbox, unplaced: waiting }
}

/** The calls wait again, no pick that was lost stays ticked, and what was typed stays on screen. */
function undone(state: BridgeState, { callIds, lines, outbox }: Lost): BridgeState {
  const entries = state.entries.map((entry): Entry => {
    const { id, stage, questions, listing } = entry
    // A host may not list a call during the request that failed. It is asked again once it is back.
    if (callIds.includes(id) && stage === 'delivered' && questions.length) {
      return { ...entry, stage: listing ? 'new' : 'closed', result: undefined, picks: {} }
    }
    const correction = outbox.find(({ picks }) => questions.some(({ id }) => picks?.[id]))
    return correction?.replaces ? { ...entry, picks: correction.replaces } : entry
  })
  const unsent = [
    ...state.unsent,
    // A form comes back with its answers.
    ...wordsIn(state.entries.filter(({ id, answers }) => callIds.includes(id) && !answers)),
    ...outbox.flatMap(({ text, picks, rest }) => (picks ? rest : text) || []),
  ]
  // Text that was to follow the results has failed with them.
  const later = state.outbox.filter((it) => !outbox.includes(it))
  return { ...state, entries, unsent, outbox: later, losses: state.losses + 1, unplaced: [...lines, ...state.unplaced] }
}

export const failed =
  (error: unknown, lost?: Lost): Action =>
  (state) => ({ ...(lost ? undone(state, lost) : state), error })
