// A number; a word, with the signs of "C++" and "C#"; or one symbol, however often it repeats.
const TOKEN = /\d+(?:[:.]\d+|,\d{3}(?!\d))*|\p{L}[\p{L}\p{M}]*(?:'\p{L}+)*(?:[+#]+(?!\w))?|([\p{S}\p{N}#&%])\1*/uy
// Thai, Lao, Burmese, Khmer, Japanese and Chinese.
const UNSPACED = /[\u0e01-\u0edf\u1000-\u109e\u1780-\u17f9\u3041-\u9fff]/
const SPACE = 32

let segmenter: Intl.Segmenter | undefined

export const isUnspaced = (text: string) => text.charCodeAt(text.length - 1) > 0xe00 && UNSPACED.test(text)

const isPlainLetter = (code: number) => code > 96 && code < 123

/**
 * Calls `add` with each word, number and symbol of folded text, where it starts, and the spaces and punctuation
 * before it. Characters that match `inflection` are tokens by themselves.
 */
export function split(folded: string, add: (text: string, at: number, gap: string) => void, inflection?: RegExp) {
  let end = 0
  for (let at = 0; at < folded.length; at++) {
    if (folded.charCodeAt(at) === SPACE) continue
    // Most words are plain letters up to a space, and need no regular expression.
    let stop = at
    while (stop < folded.length && isPlainLetter(folded.charCodeAt(stop))) stop++
    const isPlain = stop === folded.length || folded.charCodeAt(stop) === SPACE
    if (!isPlain) {
      TOKEN.lastIndex = at
      if (!TOKEN.test(folded)) continue
      stop = TOKEN.lastIndex
    }
    const text = folded.slice(at, stop)
    if (isPlain || !UNSPACED.test(text) || !Intl.Segmenter) {
      add(isPlain || !text.includes("'") ? text : text.replaceAll("'", ''), at, folded.slice(end, at))
    } else {
      segmenter ??= new Intl.Segmenter([], { granularity: 'word' })
      for (const { segment } of segmenter.segment(text)) {
        for (const piece of inflection ? segment.split(inflection) : [segment]) {
          if (!piece) continue
          add(piece, at, folded.slice(end, at))
          end = at += piece.length
        }
      }
    }
    at = (end = stop) - 1
  }
}
