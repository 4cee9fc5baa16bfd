// A number; a word, with the signs of "C++" and "C#"; or one symbol, however often it repeats.
const TOKEN = /\d+(?:[:.]\d+|,\d{3}(?!\d))*|\p{L}[\p{L}\p{M}]*(?:'\p{L}+)*(?:[+#]+(?!\w))?|([\p{S}\p{N}#&%])\1*/uy
// Thai, Lao, Burmese, Khmer, Japanese and Chinese.
const UNSPACED = /[\u0e01-\u0edf\u1000-\u109e\u1780-\u17f9\u3041-\u9fff]/
// The segmenter takes some numbers in characters for one word, and not others.
const NUMERALS = /^[一二三四五六七八九十百千万億]+円?$/
const SPACE = 32

let segmenter: Intl.Segmenter | undefined

export const isUnspaced = (text: string) => text.charCodeAt(text.length - 1) > 0xe00 && UNSPACED.test(text)

function segment(run: Piece, inflection?: RegExp): Piece[] {
  const by = (segmenter ??= new Intl.Segmenter([], { granularity: 'word' }))
  // V8 copies the whole input for each segment, so a long run without a break goes in parts.
  const words = run.text.match(/.{1,100}/gu)!.flatMap((part) => Array.from(by.segment(part), (it) => it.segment))
  const partsOf = (word: string) => (NUMERALS.test(word) ? [...word] : inflection ? word.split(inflection) : word)
  const texts = words.flatMap(partsOf).filter(Boolean)
  let end = run.at
  return texts.map((text, index) => {
    end += text.length
    return { text, at: end - text.length, gap: index ? '' : run.gap }
  })
}

/** A word, a number or a symbol of folded text. */
export interface Piece {
  readonly text: string
  /** Where it starts. */
  readonly at: number
  /** The spaces and punctuation before it. */
  readonly gap: string
}

function endOfToken(folded: string, start: number) {
  TOKEN.lastIndex = start
  return TOKEN.test(folded) ? TOKEN.lastIndex : undefined
}

/** The pieces of folded text. Characters that match `inflection` are pieces by themselves. */
export function split(folded: string, inflection?: RegExp): Piece[] {
  const pieces: Piece[] = []
  let gapStart = 0
  for (let at = 0; at < folded.length; at++) {
    if (folded.charCodeAt(at) === SPACE) continue
    const end = endOfToken(folded, at)
    if (!end) continue
    const text = folded.slice(at, end)
    const gap = folded.slice(gapStart, at)
    if (UNSPACED.test(text) && Intl.Segmenter) pieces.push(...segment({ text, at, gap }, inflection))
    else pieces.push({ text: text.includes("'") ? text.replaceAll("'", '') : text, at, gap })
    gapStart = end
    at = end - 1
  }
  return pieces
}
