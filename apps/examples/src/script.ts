import type { ClarifyToolInput, ClarifyToolOutput } from 'clarify-kit/ai-sdk'

const room: ClarifyToolInput = {
  question: 'Which room do you mean?',
  options: [
    { id: 'maple', label: 'Maple room', sublabel: '4 seats, garden side' },
    { id: 'cedar', label: 'Cedar room', sublabel: '10 seats, by the kitchen' },
    { id: 'birch', label: 'Birch room', sublabel: '6 seats, no window' },
  ],
}

const extras: ClarifyToolInput = {
  question: 'What should be set up?',
  multiple: true,
  options: ['Projector', 'Whiteboard', 'Coffee'].map((label) => ({ id: label.toLowerCase(), label })),
}

interface Message {
  role: string
  content?: string | { text?: string }[] | null
}

const textOf = ({ content }: Message) =>
  typeof content === 'string' ? content : (content ?? []).map(({ text }) => text ?? '').join('')

/** The ids that a message picks: as the tool's result, or as a later pick such as "second (Cedar room, 10 seats…)". */
function idsPickedIn(message: Message): string[] {
  const text = textOf(message)
  if (message.role === 'tool') {
    const result: ClarifyToolOutput | undefined = text.startsWith('{') ? JSON.parse(text) : undefined
    return result?.status === 'picked' ? result.options.map(({ id }) => id) : []
  }
  if (message.role !== 'user') return []
  const names = (/\(([^()]*)\)$/.exec(text)?.[1] ?? text).split('; ')
  const options = [...room.options, ...extras.options]
  return options.flatMap(({ id, label, sublabel }) =>
    names.includes(sublabel ? `${label}, ${sublabel}` : label) ? id : [],
  )
}

/** What the conversation has booked so far, in words. Nothing is booked without a room. */
function bookingIn(messages: Message[]) {
  const picks = messages.map(idsPickedIn)
  const lastFrom = ({ options }: ClarifyToolInput) => {
    const chosen = picks.map((ids) => options.filter(({ id }) => ids.includes(id)))
    return chosen.findLast(({ length }) => length)?.map(({ label }) => label)
  }
  const [place, things] = [lastFrom(room), lastFrom(extras)]
  return place && (things ? `${place}, with ${things.join(', ')}` : `${place}`)
}

/** What stands in for a model when `.env` names none. It matches words, and understands nothing. */
export function bookingScript({ body: { messages } }: { body: { messages: Message[] } }) {
  const last = messages.at(-1)!
  const booking = bookingIn(messages)
  const before = bookingIn(messages.slice(0, messages.findLastIndex(({ role }) => role === 'assistant') + 1))
  const news = booking === before ? '' : `${before ? 'Changed to' : 'Booked'}: ${booking}.`
  if (last.role === 'tool' && textOf(last).includes('"cancelled":')) return { text: 'The booking is cancelled.' }
  if (last.role === 'tool' && /denied|expired/.test(textOf(last))) return { text: 'All right, the booking stays.' }
  if (last.role === 'tool' || idsPickedIn(last).length) {
    return { text: news || (booking ? `You still have: ${booking}.` : 'Nothing was booked.') }
  }

  const text = textOf(last)
  if (/\bcancel\b.*\bbooking\b/i.test(text)) {
    return { toolCalls: [{ name: 'cancelBooking', input: { room: booking ?? 'Cedar room' } }] }
  }
  const wantsExtras = /\bextras\b/i.test(text)
  const wantsRoom = wantsExtras ? !booking || /\broom\b/i.test(text) : /\bbook\b/i.test(text)
  const asks = [...(wantsRoom ? [room] : []), ...(wantsExtras ? [extras] : [])]
  if (asks.length) return { text: news, toolCalls: asks.map((input) => ({ name: 'clarify', input })) }
  return {
    text: `${news} The script has no answer to “${text}”. Try “book a room”, “add extras” or “cancel my booking”.`.trim(),
  }
}
