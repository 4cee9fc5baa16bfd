import type { Item } from '../types'

const DAYS = 48
const DAY_MS = 86_400_000

const ROUTES = ['Canyon', 'Lakeside', 'Meadow']

/** All that a trip holds follows from its date, so a list saved yesterday still means the same pages today. */
function tripOn(day: number): Omit<Item, 'kind'> {
  const date = new Date(day * DAY_MS)
  const iso = date.toISOString().slice(0, 10)
  const isRide = day % 2 === 0
  const distance = `${(isRide ? 20 : 6) + (day % 11)} km`
  const price = 15 + ((day * 7) % 53)
  return {
    id: `trip-${iso}`,
    title: `${ROUTES[day % ROUTES.length]} ${isRide ? 'ride' : 'hike'}`,
    topic: date.toLocaleDateString('en-US', { weekday: 'short', month: 'short', day: 'numeric', timeZone: 'UTC' }),
    date: iso,
    price,
    summary: `A test of the app over ${distance}.`,
    sections: [
      { heading: 'Track', facts: { Distance: distance, Climb: `${120 + (day % 17) * 30} m`, Cost: `$${price}` } },
    ],
  }
}

const now = new Date()
const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS

/** One for each day up to the visitor's today, newest first, so that "yesterday" always has one. */
export const trips = Array.from({ length: DAYS }, (_, daysAgo) => tripOn(today - daysAgo))
