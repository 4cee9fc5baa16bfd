// A number; a word, with the signs of "C++" and "C#"; or one symbol, however often it repeats.
const TOKEN = /\d+(?:[:.]\d+|,\d{3}(?!\d))*|\p{L}[\p{L}\p{M}]*(?:'\p{L}+)*(?:[+#]+(?!\w))?|([\p{S}\p{N}#&%])\1*/uy
// Thai, Lao, Burmese, Khmer, Japanese and Chinese.
const UNSPACED = /[\u0e01-\u0edf\u1000-\u109e\u1780-\u17f9\u3041-\u9fff]/
const SPACE = 32
const COMMA = 44
const DOT = 46

let segmenter: Intl.Segmenter | undefined

export const isUnspaced = (text: string) => text.charCodeAt(text.length - 1) > 0xe00 && UNSPACED.test(text)

const isPlainLetter = (code: number) => code > 96 && code < 123

function segment(text: string, inflection?: RegExp) {
  const by = (segmenter ??= new Intl.Segmenter([], { granularity: 'word' }))
  // V8 copies the whole input for each segment, so a long run without a break goes in pieces.
  const words = text.match(/.{1,100}/gu)!.flatMap((piece) => Array.from(by.segment(piece), (it) => it.segment))
  return inflection ? words.flatMap((word) => word.split(inflection)).filter(Boolean) : words
}

/**
 * Calls `add` with each word, number and symbol of folded text, where it starts, and the spaces and punctuation
 * before it. Characters that match `inflection` are tokens by themselves.
 */
export function split(folded: string, add: (text: string, at: number, gap: string) => void, inflection?: RegExp) {
  let end = 0
  for (let at = 0; at < folded.length; at++) {
    let code = folded.charCodeAt(at)
    if (code === SPACE) continue
    // Most words are plain letters up to a space, a comma or a dot, and need no regular expression.
    let stop = at
    while (isPlainLetter(code)) code = ++stop < folded.length ? folded.charCodeAt(stop) : SPACE
    const isPlain = code === SPACE || (stop > at && (code === COMMA || code === DOT))
    if (!isPlain) {
      TOKEN.lastIndex = at
      if (!TOKEN.test(folded)) continue
      stop = TOKEN.lastIndex
    }
    const text = folded.slice(at, stop)
    if (isPlain || !UNSPACED.test(text) || !Intl.Segmenter) {
      const gap = at === end + 1 && folded.charCodeAt(end) === SPACE ? ' ' : folded.slice(end, at)
      add(isPlain || !text.includes("'") ? text : text.replaceAll("'", ''), at, gap)
    } else {
      for (const piece of segment(text, inflection)) {
        add(piece, at, folded.slice(end, at))
        end = at += piece.length
      }
    }
    at = (end = stop) - 1
  }
}
