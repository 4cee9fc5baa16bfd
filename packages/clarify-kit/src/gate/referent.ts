import { MAX_INPUT_LENGTH } from '../model/protocol/limits'
import type { ReflectionContext } from '../model/protocol/types'
import { hasNoun, is, readWords } from './words'

const isGiven = (value: unknown) => (typeof value === 'string' ? value.trim() !== '' : !!value)

/** A greeting names nothing that "it" could be, whatever it goes on to offer. Nor does the gate's own question. */
function namesSomething(message: string | undefined, greetingCounts: boolean): boolean {
  const words = readWords((message ?? '').slice(0, MAX_INPUT_LENGTH).replace(/["“”]/g, ''))
  return (greetingCounts || !is(words[0], 'greeting')) && hasNoun(words)
}

/** Whether the context holds anything that a reference could point at. */
export function hasReferent(query: string, { previousTurn, keyFindings, chat }: ReflectionContext): boolean {
  const { lastOpenedPanel, lastOptions, lastListPreview, lastErrorMessage, lastUserMessage } = chat ?? {}
  return (
    [previousTurn, keyFindings, lastOpenedPanel, lastOptions, lastListPreview, lastErrorMessage].flat().some(isGiven) ||
    namesSomething(chat?.lastAssistantMessage, false) ||
    // A transcript often ends with the query itself.
    (lastUserMessage?.trim() !== query.trim() && namesSomething(lastUserMessage, true))
  )
}
