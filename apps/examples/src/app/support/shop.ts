import type { AskedQuestion, Option, Question } from 'clarify-kit'
import type { Order } from '../api/orders/orders'

const toOption = ({ number, name, placedAt, price }: Order): Option => ({
  id: number,
  label: name,
  sublabel: `#${number} · ${new Date(placedAt).toLocaleDateString('en-US', { dateStyle: 'medium' })}`,
  facts: { date: placedAt, price },
})

/** A page of the customer's orders, or those that a search finds. */
export async function loadOrders(
  { cursor = '0', query = '' }: { cursor?: string; query?: string },
  { signal } = { signal: AbortSignal.timeout(10_000) },
) {
  const response = await fetch(`/api/orders?${new URLSearchParams({ cursor, query })}`, { signal })
  if (!response.ok) throw new Error(`The orders API answered ${response.status}.`)
  const page: { orders: Order[]; cursor?: string } = await response.json()
  return { options: page.orders.map(toOption), cursor: page.cursor }
}

export async function complaintForm(): Promise<AskedQuestion[]> {
  const orders = await loadOrders({})
  // An id is asked only once, so each complaint has its own.
  const id = crypto.randomUUID()
  return [
    {
      id: `order ${id}`,
      header: 'Order',
      text: 'Which order is this about?',
      picksBy: 'mention',
      pageSize: 4,
      ...orders,
    },
    {
      id: `problem ${id}`,
      header: 'Problem',
      text: 'What went wrong?',
      options: [
        { id: 'damaged', label: 'Damaged', aliases: ['broken'], cues: ['cracked', 'dented', 'smashed', 'leaks'] },
        { id: 'wrong', label: 'Wrong item', cues: ['size', 'colour', 'different', 'mix-up'] },
        { id: 'missing', label: 'Never arrived', aliases: ['missing'], cues: ['lost', 'late', 'waiting', 'stolen'] },
      ],
    },
    {
      id: `remedy ${id}`,
      header: 'Remedy',
      text: 'What should we do?',
      options: [
        { id: 'refund', label: 'Refund', aliases: ['money back'] },
        { id: 'replacement', label: 'Replacement', aliases: ['replace'], cues: ['new', 'another', 'swap', 'exchange'] },
      ],
    },
  ]
}

/** Mornings and afternoons on the next five working days. */
export function pickupQuestion(): Question {
  const days = [1, 2, 3, 4, 5, 6, 7]
    .map((ahead) => new Date(new Date().setDate(new Date().getDate() + ahead)))
    .filter((day) => day.getDay() !== 0 && day.getDay() !== 6)
    .map((day) => day.toLocaleDateString('en-US', { weekday: 'short', month: 'short', day: 'numeric' }))
  const labels = days.flatMap((day) => [`${day}, 8am–12pm`, `${day}, 1pm–5pm`])
  return { text: 'When can we pick it up?', pageSize: 4, options: labels.map((label) => ({ id: label, label })) }
}
