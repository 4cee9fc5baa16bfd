import { ASKS_TO_CHOOSE } from './cues'
import type { Line } from './lines'
import { markerOf, type Marker } from './marker'

export interface Item {
  line: Line
  marker: Marker
  /** The lines under it. */
  body: Line[]
}

/** Two or more items that count up from 1 or A, with what is said around them. */
export interface List {
  items: Item[]
  markers: Marker['markers']
  /** The lines since the list before. */
  before: Line[]
  /** The lines to the end of the message. */
  after: Line[]
}

/** Steps under "Option 1" count from 1 too, so an item goes on a list only if it is written like the others. */
const isAlike = (one: Item, other: Item) =>
  one.line.kind === other.line.kind &&
  one.marker.markers === other.marker.markers &&
  one.marker.isNamed === other.marker.isNamed

const blocksUnder = ({ line, body }: Item) => (body.at(-1)?.block ?? line.block) - line.block

/** Nothing marks where the last item ends, so it gets no more room than the others took. */
function lastBody(items: Item[], following: Line[]) {
  const { line: first } = items.at(-1)!
  const others = items.slice(0, -1)
  if (others.every(({ body }) => !body.length)) return []
  const lastBlock = first.block + Math.max(...others.map(blocksUnder))
  const isPast = ({ kind, block, text }: Line) =>
    block > lastBlock ||
    kind === 'rule' ||
    kind === 'heading' ||
    (kind === 'text' && (text.includes('?') || ASKS_TO_CHOOSE.test(text)))
  const end = following.findIndex(isPast)
  return end < 0 ? following : following.slice(0, end)
}

/** `first`, and the items after it that go on counting. */
function itemsFrom(first: Item, rest: Line[]): Item[] {
  const items = [first]
  for (const line of rest) {
    const marker = markerOf(line.text)
    const item = marker && { line, marker, body: [] }
    if (!item || !isAlike(item, first)) items.at(-1)!.body.push(line)
    else if (item.marker.place === items.length + 1) items.push(item)
    else break
  }
  const last = items.at(-1)!
  return [...items.slice(0, -1), { ...last, body: lastBody(items, last.body) }]
}

/** A message's lists in order, without those that are inside an item of another. */
export function listsIn(lines: Line[]): List[] {
  const lists: List[] = []
  let endOfLast = 0
  lines.forEach((line, index) => {
    const marker = index < endOfLast ? undefined : markerOf(line.text)
    if (marker?.place !== 1) return
    const items = itemsFrom({ line, marker, body: [] }, lines.slice(index + 1))
    if (items.length < 2) return
    const last = items.at(-1)!
    const end = lines.indexOf(last.line) + 1 + last.body.length
    lists.push({ items, markers: marker.markers, before: lines.slice(endOfLast, index), after: lines.slice(end) })
    endOfLast = end
  })
  return lists
}
