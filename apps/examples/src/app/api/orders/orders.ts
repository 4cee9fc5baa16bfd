const COLOURS = ['Black', 'White', 'Grey', 'Green', 'Blue']
const PRODUCTS = `headphones lamp backpack blender kettle toaster blanket umbrella keyboard speaker
  rug mirror tent suitcase helmet scarf teapot clock pillow charger
  wallet jacket skillet vase monitor hammock thermos stool camera drill
  curtains towels sandals printer plates gloves candle bicycle router bookcase`.split(/\s+/)

const DAY_MS = 86_400_000

export interface Order {
  number: string
  name: string
  placedAt: string
  price: number
}

/** Stands in for a database: 200 orders, one every other day, the newest first. */
export const allOrders = (): Order[] =>
  Array.from({ length: 200 }, (_, at) => ({
    number: String(48_999 - at * 7),
    name: `${COLOURS[(at + Math.floor(at / 40)) % 5]} ${PRODUCTS[at % 40]}`,
    placedAt: new Date(Date.now() - (1 + at * 2) * DAY_MS).toISOString(),
    price: 15 + ((at * 37) % 120),
  }))

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\w+/g) ?? []

/** The query is a whole reply, so most of its words fit nothing. The orders that have the most of them are found. */
export function search(orders: Order[], query: string) {
  const words = wordsOf(query)
  const scoreOf = ({ name, number }: Order) => wordsOf(`${name} ${number}`).filter((it) => words.includes(it)).length
  const best = Math.max(...orders.map(scoreOf))
  const fitting = orders.filter((order) => scoreOf(order) === best)
  if (words.includes('oldest')) return fitting.slice(-1)
  return best ? fitting : []
}
