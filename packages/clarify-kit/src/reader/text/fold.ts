const NON_ASCII = /[^\0-\x7f]/

/** Text without differences of case, quote style or Unicode form. Accents stay. */
export function normalize(text: string): string {
  if (!NON_ASCII.test(text)) return text.toLowerCase()
  // The trip through upper case makes "ß" equal "ss", and a final sigma equal any other.
  return text
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/−/g, '-')
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/ς/g, 'σ')
    .normalize('NFC')
}

const FOREIGN_DIGIT = /(?![0-9])\p{Nd}/gu

/** Unicode gives every script's digits consecutive code points, from its zero. */
function toAsciiDigit(digit: string) {
  const code = digit.codePointAt(0)!
  let zero = code
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--
  return String((code - zero) % 10)
}

/** `normalize`, also without Latin, Greek and Cyrillic accents or invisible characters, and with ASCII digits. */
export function fold(text: string): string {
  if (!NON_ASCII.test(text)) return text.toLowerCase()
  return normalize(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|[\u00ad\u200b\u200e\u200f\ufeff]|\ufe0f/g, '')
    .replace(FOREIGN_DIGIT, toAsciiDigit)
    .normalize('NFC')
}

/** Where in `text` the character at `offset` of `fold(text)` comes from. */
export function unfoldOffset(text: string, offset: number): number {
  if (!NON_ASCII.test(text)) return offset
  let low = 0
  for (let high = text.length; low < high;) {
    const middle = (low + high) >> 1
    if (fold(text.slice(0, middle + 1)).length > offset) high = middle
    else low = middle + 1
  }
  return low
}
