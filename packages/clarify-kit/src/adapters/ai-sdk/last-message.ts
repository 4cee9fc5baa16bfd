import type { UIMessage } from 'ai'
import { withoutUnrun } from './approvals'
import { callsIn, carriedBy, carrying, withChanges } from './messages'

/** Whether a message is a later state of a stored one. A server that makes no ids has only the calls to go by. */
function continues(message: UIMessage, stored: UIMessage | undefined) {
  const callIdsIn = (one: UIMessage) => callsIn([one]).map(({ part }) => part.toolCallId)
  return stored?.role === 'assistant' && callIdsIn(stored).some((id) => callIdsIn(message).includes(id))
}

/**
 * The whole conversation, for a server that stores it and is sent only the last message. Use it in place of
 * `[...stored, message]`: it also gives the stored calls of the `clarify` tool their results, and ends approvals.
 */
export function withLastMessage<M extends UIMessage>(stored: readonly M[], message: M): M[] {
  // A message that is sent again, as a retry, an edit or a result, takes its old place.
  const place = continues(message, stored.at(-1)) ? stored.length - 1 : stored.findIndex(({ id }) => id === message.id)
  const earlier = place < 0 ? stored : stored.slice(0, place)
  if (message.role !== 'user') return [...earlier, message]

  const { memo, calls } = carriedBy(message)
  const changes = new Map(Array.isArray(calls) ? calls.map((change) => [change?.toolCallId, change]) : [])
  const latest = new Map(callsIn(earlier).map(({ id, part }) => [part.toolCallId, id]))
  const answered = withChanges(earlier, ({ id, part }) => {
    const change = latest.get(part.toolCallId) === id ? changes.get(part.toolCallId) : undefined
    return { output: change?.output ?? { status: 'skipped' }, saved: change?.saved }
  })
  return [...withoutUnrun(answered), { ...message, parts: carrying(message.parts, { memo }) }]
}
