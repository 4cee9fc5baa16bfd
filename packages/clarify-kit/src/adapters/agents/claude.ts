import type { Question } from '../../question/types'
import type { Answers } from '../../session/types'
import { unquoted } from '../../bridge/json'
import { refuse } from '../requests/shapes'
import { answersTo, isOn, listIn, questionsOf, readRequest, requiredText, textOf } from './request'

/** The SDK tells the model that a question with this answer got none. */
const SKIPPED = '[No preference]'

// The SDK keys its answers by each question's text, and always lets the person write their own.
const read = (input: object) =>
  readRequest(input, (fields, where) => {
    const text = requiredText(fields, 'question', where)
    // The SDK would not take such an input back.
    if (!listIn(fields, 'options', where).length) refuse(`${where} has no "options"`)
    return { key: text, text, multiple: isOn(fields.multiSelect), allowOther: true }
  })

/**
 * The input of the Claude Agent SDK's `AskUserQuestion` tool, as questions for `askAll`. `callId` is the call's
 * `toolUseID`. Throws if the input has another shape.
 */
export function questionsFromClaude(input: object, callId: string): (Question & { id: string })[] {
  return questionsOf(read(input), callId)
}

/** The input's questions in their proper shape, since the SDK checks the input that it gets back. */
const decoded = (input: object) =>
  listIn(input, 'questions', 'the request').map((question) => ({
    ...question,
    header: textOf(question.header) ?? '',
    options: listIn(question, 'options', 'a question').map(({ label, description, preview, ...others }) => ({
      ...others,
      label: textOf(label),
      description: textOf(description) ?? '',
      ...(textOf(preview) && { preview: textOf(preview) }),
    })),
    multiSelect: isOn(question.multiSelect),
  }))

/** Among several, the SDK reads a part in quotes as one. */
const quoted = (part: string) => (/[,"]/.test(part) ? JSON.stringify(part) : part)

/** The `updatedInput` with which `canUseTool` allows that call: its `input`, with the answers and any notes. */
export function answersForClaude<Input extends object>(
  input: Input,
  answers: Answers,
): Input & { answers: Record<string, string>; annotations?: Record<string, { notes?: string; preview?: string }> } {
  const given = answersTo(read(input), answers)
  const texts = given.map(({ key, question, labels, other }) => {
    const parts = labels.concat(other ?? [])
    return [key, (question.multiple && labels.length ? parts.map(quoted) : parts).join(', ') || SKIPPED]
  })
  const annotations = given.flatMap(({ key, picked, note }) => {
    const preview = picked.length === 1 ? picked[0]!.preview : undefined
    return note || preview ? [[key, { ...(note && { notes: note }), ...(preview && { preview }) }]] : []
  })
  const fields = { ...(unquoted(input) as Record<string, unknown>) }
  // A model may write notes itself, and the person said none of that.
  delete fields.annotations
  return {
    ...(fields as Input),
    questions: decoded(input),
    answers: Object.fromEntries(texts),
    ...(annotations.length > 0 && { annotations: Object.fromEntries(annotations) }),
  }
}
