import type { Question } from '../../question/types'
import type { Answers } from '../../session/types'
import { unquoted } from '../requests/json'
import { answersTo, listIn, questionsOf, readRequest } from './request'

const isMultiple = (multiSelect: unknown) => unquoted(multiSelect) === true

// The SDK keys its answers by each question's text, and always lets the person write their own.
const read = (input: object) =>
  readRequest(input, 'question', ({ multiSelect }) => ({ multiple: isMultiple(multiSelect), allowOther: true }))

/**
 * The input of the Claude Agent SDK's `AskUserQuestion` tool, as questions for `askAll`. `callId` is the call's
 * `toolUseID`. Throws if the input has another shape.
 */
export function questionsFromClaude(input: object, callId: string): (Question & { id: string })[] {
  return questionsOf(read(input), callId)
}

/** The input's questions with any JSON text decoded, since the SDK checks the input that it gets back. */
const decoded = (input: object) =>
  listIn(input, 'questions', 'the request').map((question) => ({
    ...question,
    options: listIn(question, 'options', 'a question').map((option) => ({ description: '', ...option })),
    multiSelect: isMultiple(question.multiSelect),
  }))

/** The `updatedInput` with which `canUseTool` allows that call: its `input`, with the answers and any notes. */
export function answersForClaude<Input extends object>(
  input: Input,
  answers: Answers,
): Input & { answers: Record<string, string>; annotations?: Record<string, { notes?: string }> } {
  const given = answersTo(read(input), answers)
  const texts = given.map(({ key, labels, other }) => [key, labels.concat(other ?? []).join(', ')])
  const notes = given.filter(({ note }) => note).map(({ key, note }) => [key, { notes: note }])
  return {
    ...input,
    questions: decoded(input),
    answers: Object.fromEntries(texts),
    ...(notes.length > 0 && { annotations: Object.fromEntries(notes) }),
  }
}
