import { split } from '../reader/text/split'

/** A word as it was typed, or a quotation or an address taken whole. */
interface Run {
  text: string
  isLiteral: boolean
  /** The punctuation before it that ends a clause, if any. */
  after: string
}

const QUOTATION = /(["“`][^"“”`]+["”`])/
const WORD_LIKE = /^[\p{L}\p{N}]/u
/** What holds an address or a file name together. */
const JOINT = /^[./@_:]*$/
const HAS_JOINT = /[./@_:]/

const clauseEndIn = (gap: string) => gap.match(/[,;:.?!\n]/g)?.at(-1) ?? ''

/** The reader's pieces, joined again where the gate takes several for one name. */
export function runsOf(text: string): Run[] {
  const runs: Run[] = []
  let gap = ''
  // The scanner drops a straight apostrophe, and the gate must tell "it's" from "its".
  const parts = text.replaceAll("'", '’').split(QUOTATION)
  for (const [index, part] of parts.entries()) {
    const isQuotation = index % 2 === 1
    const pieces = isQuotation ? [{ text: part, at: 0 }] : split(part).filter((piece) => WORD_LIKE.test(piece.text))
    let end = 0
    for (const { text, at } of pieces) {
      gap += part.slice(end, at)
      if (end > 0 && JOINT.test(gap)) {
        const run = runs.at(-1)!
        run.text += gap + text
        run.isLiteral ||= HAS_JOINT.test(gap + text)
      } else runs.push({ text, isLiteral: isQuotation || HAS_JOINT.test(text), after: clauseEndIn(gap) })
      end = at + text.length
      gap = ''
    }
    gap += part.slice(end)
  }
  return runs
}
