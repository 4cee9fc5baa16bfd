import { isLetter, isPadding } from '../parse/span'
import type { Clause, Match, Reply, Span } from '../parse/types'
import { isExtreme } from './extreme'
import { rankFits } from './fits'
import { isCommon, toMention } from './mention'
import { weigh } from './weigh'

/** An option's own words: all of its name, or a part that tells it from the rest. */
export function matchName(part: Span, reply: Reply, clause: Clause): Match | undefined {
  if (!part.words.some(({ hits }) => hits.length)) return
  if (isExtreme(part.has) && !part.words.some((word) => word.completes)) return
  const fits = rankFits(part.words)
  const best = fits[0]!
  const covered = new Set(best.words)
  const left = part.words.filter((word) => word.content && !covered.has(word))
  // A sublabel alone, among other words, is a description, and those are read across clauses.
  const weight = (!left.length || best.named || best.whole) && weigh(toMention(part, best, left, reply.list.locale))
  if (!weight) return

  const rivals = fits.filter(({ words, whole, named, score }) => {
    if (score === best.score) return true
    const ownWords = words.filter((word) => word.content && !covered.has(word) && (whole || !word.mended))
    return whole
      ? !ownWords.every(isCommon)
      : ownWords[0] && !part.strays && (!best.whole || (named && !ownWords.every(isCommon)))
  })
  const isMended = best.words.some((word) => word.mended)
  const isAlone = reply.words.every((word) => covered.has(word) || isPadding(word))
  const isBadge = !best.words[1] && isLetter(best.words[0]!)
  const evidence =
    left.length || isMended ? 'loose' : isAlone && best.whole ? 'label' : isAlone && isBadge ? 'badge' : 'subset'
  // A mere part of a name, late in a reply about other things, is chance.
  const isAside =
    !best.whole &&
    !part.has.choose &&
    !part.has.praise &&
    reply.strays > part.strays &&
    clause.index > 0 &&
    (reply.strays > 2 || best.words.every(isCommon))
  return {
    options: rivals.map((fit) => fit.option),
    rule: isMended ? 'typo' : left.length ? 'name-in-sentence' : evidence,
    evidence,
    whole: best.whole,
    doubtful: weight === 'doubtful' || isAside || best.words.every((word) => word.mended === 'guess'),
    soft: isMended || !best.words[1] || (evidence !== 'label' && best.words.some(({ is }) => is.broad)),
  }
}
