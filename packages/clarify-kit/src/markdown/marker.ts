/** The "2.", "(b)" or "Option B:" that a line starts with. */
export interface Marker {
  /** "2" or "B". */
  id: string
  /** Counts from 1. */
  place: number
  markers: 'numbers' | 'letters'
  /** It has a word such as "Option", which says that the items are alternatives. */
  isNamed: boolean
  length: number
}

const NAMED =
  /^[^\p{L}\p{N}]{0,4}(?:option|approach|choice|alternative|solution|path|plan) #?(\d{1,2}|[a-z])(?:\s*[:.)–—-]\s*|\s+(?=\()|$)/iu
const BRACKETED = /^[([](\d{1,2}|[a-z])[)\]]\s+/i
const BARE = /^(\d{1,4}|[a-z])(?:[.):]|\s[–—-]|\uFE0F?\u20E3)\s+/i

export function markerOf(text: string): Marker | undefined {
  const named = NAMED.exec(text)
  const match = named ?? BRACKETED.exec(text) ?? BARE.exec(text)
  if (!match) return undefined
  const id = match[1]!.toUpperCase()
  const isNumber = /\d/.test(id)
  return {
    id,
    place: isNumber ? Number(id) : id.charCodeAt(0) - 'A'.charCodeAt(0) + 1,
    markers: isNumber ? 'numbers' : 'letters',
    isNamed: !!named,
    length: match[0].length,
  }
}
