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

/** What stands in for a model when `.env` names none. It matches words, and understands nothing. */
export function bookingScript({ lastRole, lastText }: { lastRole?: string; lastText: string }) {
  if (lastRole === 'tool') {
    const result: ClarifyToolOutput = JSON.parse(lastText)
    if (result.status !== 'picked') return { text: 'Nothing was booked.' }
    return { text: `Booked: ${result.options.map(({ label }) => label).join(', ')}.` }
  }

  const named = room.options.find(({ label }) => lastText.includes(label))
  if (named) return { text: `Your room is now the ${named.label}.` }

  const asks = [...(/\bbook\b/i.test(lastText) ? [room] : []), ...(/\bextras\b/i.test(lastText) ? [extras] : [])]
  if (asks.length) return { toolCalls: asks.map((input) => ({ name: 'clarify', input })), pieceDelayMs: 5 }
  return { text: `The script has no answer to “${lastText}”. Try “book a room” or “book a room with extras”.` }
}
