import type { UIMessage } from 'ai'
import type { BridgeLine, BridgeView } from '../../bridge/types'
import type { AskedQuestion } from '../../session/types'
import { carriedBy, type ChatCall, type Part } from './messages'

type View = Pick<BridgeView, 'linesAt' | 'linesIn' | 'pendingLines' | 'questionsOf'>

/** A part, and who says it. One that is a line has its key. */
interface Piece {
  role: UIMessage['role']
  part: Part
  key?: string
}

/** Each reply of the person's is a message, and so is each run of what the assistant and the kit say. */
function toMessages(pieces: Piece[], original?: UIMessage): UIMessage[] {
  const messages: UIMessage[] = []
  for (const { role, part, key } of pieces) {
    const last = messages.at(-1)
    if (last?.role === role && role === 'assistant') last.parts.push(part)
    else messages.push({ id: `clarify:${key ?? `after:${last?.id}`}`, role, parts: [part] })
  }
  // The host may edit, regenerate or rate a message by its id.
  const heir = messages.find(({ role }) => role === original?.role)
  return messages.map((message) => (message === heir ? { ...original!, parts: message.parts } : message))
}

/** The messages with the bridge's lines among them, and the list that each of their tool parts shows. */
export function shownIn(messages: readonly UIMessage[], calls: readonly ChatCall[], view: View) {
  const lists = new Map<Part, AskedQuestion>()
  const callsByPart = new Map<Part, ChatCall>(calls.map((call) => [call.part, call]))
  const callsByList = new Map(calls.flatMap((call) => view.questionsOf(call.id).map(({ id }) => [id, call] as const)))

  function pillsOf(question: AskedQuestion): Part[] {
    const call = callsByList.get(question.id)
    if (!call) return []
    const part = { ...call.part }
    lists.set(part, question)
    return [part]
  }

  const piecesOf = (lines: BridgeLine[]) =>
    lines.flatMap(({ key, from, text, question }) => {
      const parts = [...(text ? [{ type: 'text' as const, text }] : []), ...(question ? pillsOf(question) : [])]
      return parts.map((part): Piece => ({ role: from === 'person' ? 'user' : 'assistant', part, key }))
    })

  function expand(message: UIMessage): UIMessage[] {
    const inPlace = message.role === 'user' && view.linesIn(carriedBy(message).memo)
    if (inPlace) return toMessages(piecesOf(inPlace), message)
    const pieces = message.parts.flatMap((part): Piece[] => {
      const call = callsByPart.get(part)
      const lines = call ? view.linesAt(call.id) : []
      return lines.length ? piecesOf(lines) : [{ role: message.role, part }]
    })
    return pieces.some(({ key }) => key) ? toMessages(pieces, message) : [message]
  }

  const shown = messages.flatMap((message) => [...expand(message), ...toMessages(piecesOf(view.linesAt(message.id)))])
  return { messages: [...shown, ...toMessages(piecesOf(view.pendingLines))], lists }
}
