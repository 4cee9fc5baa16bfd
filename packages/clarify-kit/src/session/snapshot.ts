import { fail, validate } from '../interpret'
import { initialState, optionOf, type State } from './state'
import type { ClarificationStore } from './types'

const FORMAT = 2

/** A saved session: plain JSON, as long as the options' `value`s are. Only `format` is for the host to read. */
export interface SessionSnapshot {
  format: number
  state: unknown
}

type Check = (value: unknown) => boolean
const isText: Check = (value) => typeof value === 'string'
const isFlag: Check = (value) => typeof value === 'boolean'
const isCount: Check = (value) => Number.isInteger(value) && (value as number) >= 0
const oneOf =
  (...allowed: unknown[]): Check =>
  (value) =>
    allowed.includes(value)
const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value)
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check)
const brokenField = (checks: Record<string, Check>, value: unknown) =>
  Object.keys(checks).find((field) => !checks[field]!((Object(value) as Record<string, unknown>)[field]))
const shape =
  (checks: Record<string, Check>): Check =>
  (value) =>
    !brokenField(checks, value)

function isQuestion(value: unknown) {
  try {
    validate(value as NonNullable<State['question']>)
    return shape({ id: isText })(value)
  } catch {
    return false
  }
}

/** Format 2: these fields of the state, and no others. A change to one needs a new format and a migration. */
const fields = () =>
  ({
    status: oneOf('idle', 'asking', 'confirming', 'refining', 'selected'),
    question: orNull(isQuestion),
    prompt: orNull(shape({ lead: isText, base: isText, tail: isText, text: isText })),
    attemptCount: isCount,
    hesitationCount: isCount,
    confirming: oneOf('pick', 'exit', null),
    suggestedIds: listOf(isText),
    rejectedIds: listOf(isText),
    selectedIds: listOf(isText),
    controls: listOf(shape({ id: oneOf('none', 'start-over', 'more', 'done'), label: isText })),
    settled: listOf(shape({ id: isText, selectedIds: listOf(isText) })),
    memory: shape({
      saidNo: isFlag,
      reasked: isFlag,
      heardNoise: isFlag,
      modelSuggested: isFlag,
      guess: orNull(shape({ text: isText, rest: orNull(isText) })),
      pickedAt: Number.isFinite,
      last: orNull(isQuestion),
      left: orNull(isQuestion),
    }),
  }) satisfies Record<Exclude<keyof State, 'pending'>, Check>

/** Format 1 lacks these fields, and had no use for them. */
function fromFormat1(state: unknown) {
  const { memory, ...rest } = Object(state) as Partial<State>
  return { ...rest, memory: memory && { ...memory, guess: null } }
}

function savedPartOf(state: object) {
  const saved = fields()
  return Object.fromEntries(Object.entries(state).filter(([field]) => Object.hasOwn(saved, field)))
}

/** The session as it stands, ready for `JSON.stringify`. A model call that is out is not saved. */
export function saveSession<T>(store: ClarificationStore<T>): SessionSnapshot {
  return { format: FORMAT, state: savedPartOf(store.getState()) }
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return fail('the snapshot is not valid JSON')
  }
}

function isConsistent({ status, question, confirming, suggestedIds, selectedIds }: State) {
  const canBePicked = (id: string) =>
    optionOf(question, id) && (suggestedIds.length > 1 || !optionOf(question, id)!.disabled)
  return (
    (status === 'idle') === !question &&
    (status === 'confirming') === !!confirming &&
    (confirming !== 'pick' || suggestedIds.length === 1) &&
    [...suggestedIds, ...selectedIds].every(canBePicked)
  )
}

/**
 * Puts a saved session, or its JSON, in place of the store's. No callback runs. A snapshot that is broken, or from a
 * newer release, throws and leaves the session as it was.
 */
export function restoreSession<T>(store: ClarificationStore<T>, snapshot: SessionSnapshot | string): void {
  const { format, state: saved } = Object(
    typeof snapshot === 'string' ? parseJson(snapshot) : snapshot,
  ) as SessionSnapshot
  if (format > FORMAT)
    fail(`the snapshot has format ${format}, and this release reads up to ${FORMAT}; upgrade clarify-kit`)
  if (format !== 1 && format !== FORMAT) fail('this is not a session snapshot: it has no known format')
  const state = format === 1 ? fromFormat1(saved) : saved
  const broken = brokenField(fields(), state)
  if (broken) fail(`the snapshot's "${broken}" is missing or broken`)
  const restored = { ...initialState, ...savedPartOf(state as object) }
  if (!isConsistent(restored)) fail("the snapshot's status and choices do not fit its question")
  store.setState(restored as Partial<ReturnType<typeof store.getState>>)
}
