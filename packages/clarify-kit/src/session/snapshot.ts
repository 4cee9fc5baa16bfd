import { fail, validateShape } from '../question'
import { pageOf } from './paging'
import { initialState, type State } from './state'
import type { AskedQuestion, ClarificationStore } from './types'

const FORMAT = 2

/** In characters of JSON: several times the longest list, and more than a browser's storage holds. */
const LONGEST_SNAPSHOT = 20_000_000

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

const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value)

const isAnswer = (value: unknown) =>
  shape({ optionIds: listOf(isText), other: optional(isText), note: optional(isText) })(value)
const areAnswers: Check = (value) => !!value && Object.values(value).every(isAnswer)

/** Lengths are not checked, since what one release has saved must open in the next. */
function isQuestion(value: unknown) {
  try {
    validateShape(value as NonNullable<State['question']>)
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
    controls: listOf(
      shape({ id: oneOf('none', 'start-over', 'more', 'done', 'previous', 'all', 'other', 'back'), label: isText }),
    ),
    settled: listOf(shape({ id: isText, selectedIds: listOf(isText) })),
    shownIds: orNull(listOf(isText)),
    transcript: listOf(shape({ questionId: isText, from: oneOf('person', 'kit'), text: isText })),
    progress: orNull(shape({ index: isCount, count: isCount })),
    captions: shape({ recommended: isText }),
    memory: shape({
      saidNo: isFlag,
      reasked: isFlag,
      heardNoise: isFlag,
      modelSuggested: isFlag,
      guess: orNull(shape({ text: isText, rest: orNull(isText) })),
      refusals: isCount,
      narrowedIds: orNull(listOf(isText)),
      page: isCount,
      pickedAt: Number.isFinite,
      mayCorrect: isFlag,
      last: orNull(isQuestion),
      left: orNull(isQuestion),
      series: orNull(shape({ questions: listOf(isQuestion), answers: areAnswers })),
    }),
  }) satisfies Record<Exclude<keyof State, 'pending'>, Check>

/** Format 1 had no pages, series, guesses or transcript. The prompt that it shows becomes the transcript's one line. */
function fromFormat1(state: unknown) {
  const saved = Object(state) as Partial<State>
  const { question, prompt, status, memory } = saved
  const { shownIds, progress, captions } = initialState
  const line = question &&
    prompt && { questionId: question.id, from: 'kit', text: prompt.text, asks: status !== 'selected' }
  const { guess, refusals, narrowedIds, page, mayCorrect, series } = initialState.memory
  const added = { guess, refusals, narrowedIds, page, mayCorrect, series }
  return { ...saved, shownIds, progress, captions, transcript: line ? [line] : [], memory: { ...memory, ...added } }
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
  if (json.length > LONGEST_SNAPSHOT)
    fail(`the snapshot has ${json.length} characters; the most is ${LONGEST_SNAPSHOT}`)
  try {
    return JSON.parse(json)
  } catch {
    return fail('the snapshot is not valid JSON')
  }
}

function isConsistent(state: State) {
  const { status, question, confirming, suggestedIds, selectedIds, progress, memory } = state
  const options = new Map(question?.options.map((option) => [option.id, option]))
  const canBePicked = (id: string) => options.has(id) && (suggestedIds.length > 1 || !options.get(id)!.disabled)
  const { series, narrowedIds } = memory
  const isAnswerable = ({ id, options }: AskedQuestion) =>
    !Object.hasOwn(series!.answers, id) ||
    series!.answers[id]!.optionIds.every((it) => options.some(({ id }) => id === it))
  return (
    (status === 'idle') === !question &&
    (status === 'confirming') === !!confirming &&
    (confirming !== 'pick' || suggestedIds.length === 1) &&
    [...suggestedIds, ...selectedIds].every(canBePicked) &&
    (narrowedIds ?? []).every((id) => options.has(id)) &&
    (!question || pageOf(state).ids.length > 0) &&
    (series
      ? !!progress && series.questions[progress.index]?.id === question?.id && series.questions.every(isAnswerable)
      : !progress)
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
