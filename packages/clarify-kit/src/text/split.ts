/** A word, a number or a symbol of folded text. */
export interface Token {
  text: string
  /** Where it starts. */
  at: number
  /** The spaces and punctuation before it. */
  gap: string
}

// A number; a word, with the signs of "C++" and "C#"; or one symbol, however often it repeats.
const TOKEN = /\d+(?:[:.]\d+|,\d{3}(?!\d))*|\p{L}[\p{L}\p{M}]*(?:'\p{L}+)*(?:[+#]+(?!\w))?|([\p{S}\p{N}#&%])\1*/gu
// Thai, Lao, Burmese, Khmer, Japanese and Chinese.
const UNSPACED = /[\u0e01-\u0edf\u1000-\u109e\u1780-\u17f9\u3041-\u9fff]/

let segmenter: Intl.Segmenter | undefined

export const isUnspaced = (text: string) => text.charCodeAt(text.length - 1) > 0xe00 && UNSPACED.test(text)

export function split(folded: string, inflection?: RegExp): Token[] {
  const tokens: Token[] = []
  let end = 0
  const add = (text: string, at: number) => {
    tokens.push({ text: text.includes("'") ? text.replaceAll("'", '') : text, at, gap: folded.slice(end, at) })
    end = at + text.length
  }
  const hasUnspaced = UNSPACED.test(folded) && Intl.Segmenter
  for (let match; (match = TOKEN.exec(folded));) {
    if (hasUnspaced && UNSPACED.test(match[0])) {
      segmenter ??= new Intl.Segmenter([], { granularity: 'word' })
      let at = match.index
      for (const { segment } of segmenter.segment(match[0])) {
        for (const piece of inflection ? segment.split(inflection) : [segment]) {
          if (piece) add(piece, at)
          at += piece.length
        }
      }
    } else add(match[0], match.index)
  }
  return tokens
}
