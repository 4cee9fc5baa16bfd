import { setTimeout as sleep } from 'node:timers/promises'
import { allOrders, search } from './orders'

const PAGE_SIZE = 4
const MOST_FOUND = 20
/** Slow on purpose, to show the wait. */
const DELAY_MS = 600

/** The page at `cursor`, or the best fits for `query`. */
export async function GET(request: Request) {
  const params = new URL(request.url).searchParams
  const query = params.get('query')
  const from = Number(params.get('cursor'))
  if (!Number.isInteger(from) || from < 0) return new Response('The cursor is not valid.', { status: 400 })

  await sleep(DELAY_MS)
  const orders = allOrders()
  if (query) return Response.json({ orders: search(orders, query).slice(0, MOST_FOUND) })
  const to = from + PAGE_SIZE
  return Response.json({ orders: orders.slice(from, to), cursor: to < orders.length ? String(to) : undefined })
}
