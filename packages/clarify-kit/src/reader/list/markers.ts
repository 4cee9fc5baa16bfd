import type { Token } from '../text/tokens'

/** "Option B:" or "2." at the start of a label: how many tokens that is, if it gives the label's own place. */
function markerLength(tokens: readonly Token[], place: number) {
  const at = tokens[0]?.is.item ? 1 : 0
  const { key } = tokens[at] ?? {}
  const isOwnPlace = key === String(place + 1) || key === String.fromCharCode('a'.charCodeAt(0) + place)
  return isOwnPlace && /[:)–—]|[.-]\s|\s-/.test(tokens[at + 1]?.gap ?? '') ? at + 1 : 0
}

/** Where every label starts by giving its own place, that is a position and no part of its name. */
export function withoutMarkers(labels: readonly (readonly Token[])[]) {
  const isMarked = labels.length > 1 && labels.every((tokens, place) => markerLength(tokens, place) > 0)
  if (!isMarked) return { names: labels, isMarked }
  return { names: labels.map((tokens, place) => tokens.slice(markerLength(tokens, place))), isMarked }
}
