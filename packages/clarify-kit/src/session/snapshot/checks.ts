import { validateShape } from '../../question'
import { pageOf } from '../paging'
import type { State, Waiting } from '../state'
import type { AskedQuestion } from '../types'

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
export const brokenField = (checks: Record<string, Check>, value: unknown) =>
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
export function isQuestion(value: unknown) {
  try {
    validateShape(value as NonNullable<State['question']>)
    return shape({ id: isText })(value)
  } catch {
    return false
  }
}

const isGuess: Check = (value) => shape({ text: isText, rest: orNull(isText) })(value)
const isList: Check = (value) => shape({ id: isText })(value)
const isSeries: Check = (value) => shape({ questions: listOf(isList), answers: areAnswers })(value)

/** The fields of the state that are saved, and no others. */
export const fields = () =>
  ({
    status: oneOf('idle', 'asking', 'confirming', 'refining', 'reviewing', 'selected'),
    question: orNull(isList),
    prompt: orNull(shape({ lead: isText, base: isText, tail: isText, text: isText })),
    attemptCount: isCount,
    hesitationCount: isCount,
    confirming: oneOf('pick', 'exit', null),
    suggestedIds: listOf(isText),
    rejectedIds: listOf(isText),
    selectedIds: listOf(isText),
    controls: listOf(shape({ id: isText, label: isText })),
    settled: listOf(shape({ id: isText, selectedIds: listOf(isText) })),
    shownIds: orNull(listOf(isText)),
    transcript: listOf(
      shape({
        at: Number.isFinite,
        questionId: optional(isText),
        question: optional(isList),
        from: oneOf('person', 'kit'),
        text: isText,
      }),
    ),
    correctableIds: listOf(isText),
    amending: orNull(shape({ question: isList, optionId: isText })),
    leftQuestion: orNull(isList),
    progress: orNull(shape({ index: isCount, count: isCount })),
    answers: listOf(shape({ id: isText, label: isText })),
    captions: shape({ recommended: isText }),
    memory: shape({
      saidNo: isFlag,
      reasked: isFlag,
      heardNoise: isFlag,
      modelSuggested: isFlag,
      guess: orNull(isGuess),
      held: orNull(isGuess),
      refusals: isCount,
      narrowedIds: orNull(listOf(isText)),
      narrowedFrom: optional(listOf(listOf(isText))),
      page: isCount,
      pickedAt: Number.isFinite,
      picks: listOf(shape({ question: isList, soft: isFlag })),
      tried: isFlag,
      hostSpoke: isFlag,
      unused: orNull(isText),
      retry: orNull(shape({ query: isText, label: isText })),
      last: orNull(isList),
      left: orNull(isList),
      series: orNull(isSeries),
      queue: listOf(shape({ question: isList, series: orNull(isSeries) })),
    }),
  }) satisfies Record<Exclude<keyof State, 'pending'>, Check>

const isStep = ({ question, series }: Waiting) =>
  !series || question.review || series.questions.some(({ id }) => id === question.id)

export function isConsistent(state: State) {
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
    memory.queue.every(isStep) &&
    (!question?.options.length || pageOf(state).ids.length > 0) &&
    (series ? !!question && isStep({ question, series }) && series.questions.every(isAnswerable) : !progress)
  )
}
