/** The size of a value, in characters of JSON. */
export const sizeOf = (value: unknown) => JSON.stringify(value).length

/** The start of `text`, ending in "…" if that is not all of it. */
export function clip(text: string | undefined, size: number): string | undefined {
  if (text === undefined || sizeOf(text) <= size) return text
  let kept = ''
  let room = size - sizeOf('…')
  for (const character of text) {
    room -= sizeOf(character) - sizeOf('')
    if (room < 0) break
    kept += character
  }
  return `${kept}…`
}
