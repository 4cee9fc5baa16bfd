import type { Question } from '../question/types'
import { MAX_OPTIONS } from '../model/protocol/limits'
import { invitationTo, withoutAfterthought } from './invitation'
import { linesOf } from './lines'
import { listsIn } from './lists'
import { optionsOf } from './options'

/** This runs on the page's own thread. */
const MAX_MESSAGE_LENGTH = 20_000

/**
 * The numbered or lettered choice that an assistant's English message ends on, as an `optional` question. Null for
 * steps, findings, code, several questions, and a message of over 20,000 characters. Each option's id is its marker.
 */
export function optionsFromMarkdown(text: string): Question | null {
  if (typeof text !== 'string') throw new TypeError('clarify-kit: optionsFromMarkdown needs the message as a string.')
  if (text.length > MAX_MESSAGE_LENGTH) return null

  const [list, earlier] = withoutAfterthought(listsIn(linesOf(text))).reverse()
  if (!list || list.items.length > MAX_OPTIONS) return null
  const invitation = invitationTo(list, earlier)
  const options = optionsOf(list)
  if (!invitation || options.some(({ label }) => !label)) return null
  return { ...invitation, options, markers: list.markers, optional: true }
}
