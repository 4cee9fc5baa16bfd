import type { Question } from '../../question/types'
import type { Answers } from '../../session/types'
import { answersTo, questionsOf, readRequest, refuse } from './request'

// Codex's own terminal sends these words, so they are what its model is used to.
const OTHER_LABEL = 'None of the above'
const NOTE_PREFIX = 'user_note: '

const read = (params: object) =>
  readRequest(params, 'id', ({ isSecret, isOther }, where) => {
    if (isSecret) refuse(`${where} asks for a secret, which a chat would show and save`)
    return { allowOther: isOther === true }
  })

/**
 * The params of Codex's `request_user_input`, as questions for `askAll`. `callId` is the request's `itemId`. Throws if
 * the params have another shape, or if a question has no options or asks for a secret.
 */
export function questionsFromCodex(params: object, callId: string): Question[] {
  return questionsOf(read(params), callId)
}

/** The response to that request. */
export function answersForCodex(params: object, answers: Answers): { answers: Record<string, { answers: string[] }> } {
  const entries = answersTo(read(params), answers).map(({ key, labels, other, note }) => {
    const picks = other && !labels.length ? [OTHER_LABEL] : labels
    const notes = [other, note].flatMap((text) => (text ? NOTE_PREFIX + text : []))
    return [key, { answers: [...picks, ...notes] }]
  })
  return { answers: Object.fromEntries(entries) }
}
