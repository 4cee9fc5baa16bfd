import { normalize } from '../../text/fold'
import { isStray } from '../parse/span'
import type { Rule } from './types'

/** A pause and nothing else: "hmm", "not sure which one", "…". */
export const hesitation: Rule = ({ text, words, has, strays, matches, clauses }) => {
  const pauses =
    has.pause ||
    (has.hedge && !has.yes && !has.praise) ||
    (!words.length && /^(\?+|\.{3,})$/.test(normalize(text).replace(/\s/g, '')))
  if (!pauses || matches.length) return
  const saysMore =
    has.no ||
    has.none ||
    has.exit ||
    has.stop ||
    has.other ||
    has.negation ||
    has.back ||
    words.some((word, index) => word.is.pause && isStray(words[index + 1]))
  const asks = clauses.some((clause) => clause.stance === 'question' && !clause.has.pause)
  if (!saysMore && !asks && strays <= +clauses.every((it) => !it.strays || it.has.pause)) {
    return { kind: 'hesitate', rule: 'hesitation' }
  }
}
