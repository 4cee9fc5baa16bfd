import { isPadding } from '../parse/span'
import type { Match, Reply, ReplyWord, Span } from '../parse/types'
import { rankFits, type Fit } from './fits'

const isBadge = (word: ReplyWord | undefined) => word?.content && /^(\d+|[a-z])$/.test(word.key)

type Strength = 'sure' | 'doubtful' | undefined

/** A whole name, in a sentence that has other words too. */
function weighWhole({ words, has }: Span, fit: Fit, left: ReplyWord[]): Strength {
  const first = words.indexOf(fit.words[0]!)
  const after = words[words.indexOf(fit.words.at(-1)!) + 1]
  const isChosen = has.choose || has.praise || has.polite
  const isEveryday = fit.words.every(({ is }) => is.everyday || is.months || is.numbers || is.command || is.broad)
  if (isEveryday && !words[first - 1]?.is.choose && !after?.is.praise) {
    return left.length < 2 || has.choose ? 'doubtful' : undefined
  }
  if (fit.named < 2 && fit.words.some((word) => word.mended) && left.length > 1) return
  // "Workspace 3" is not "Workspace".
  if (isBadge(after) && left.includes(after!) && !words[words.indexOf(after!) + 1]?.content) return 'doubtful'
  // "Panel D is broken" tells of it, and chooses nothing.
  if (!isChosen && after?.is.auxiliary) return 'doubtful'
  return 'sure'
}

/** Part of a name, in a sentence that has other words too. */
function weighPart({ words, has }: Span, fit: Fit, left: ReplyWord[]): Strength {
  const isChosen = has.choose || has.praise
  // "Dana Smith" is not "Dana Lee".
  const isAltered = fit.words.some((word) => [-1, 1].some((side) => left.includes(words[words.indexOf(word) + side]!)))
  const named = fit.words.filter((word) => word.content && !word.is.everyday && !word.number).length
  if (named > 1 && !left.some(isBadge) && left.length <= (isChosen ? named + 1 : named - 1)) return 'sure'
  if (left.length > Math.max(named, +!has.command)) return
  return named && isChosen && !isAltered && !fit.words[0]!.mended ? 'sure' : 'doubtful'
}

/** An option's own words: all of its name, or a part that tells it from the rest. */
export function matchName(part: Span, reply: Reply): Match | undefined {
  const { words, strays } = part
  const fits = rankFits(words)
  const best = fits[0]
  if (!best) return
  const covered = new Set(best.words)
  const left = words.filter((word) => word.content && !covered.has(word))
  // A sublabel alone, among other words, is a description, and those are read across clauses.
  if (left.length && !best.named && !best.whole) return

  const strength = left.length ? (best.whole ? weighWhole : weighPart)(part, best, left) : 'sure'
  if (!strength) return
  const rivals = fits.filter((fit) => {
    const hasMore = fit.words.some((word) => word.content && !covered.has(word))
    return (
      fit.score === best.score ||
      (hasMore && (fit.whole ? !best.whole || !fit.words.every((it) => it.is.everyday) : !strays && !best.whole))
    )
  })

  const mended = best.words.find((word) => word.mended)?.mended
  const isLabel = best.whole && reply.words.every((word) => covered.has(word) || isPadding(word))
  const isLetter =
    /^[a-z]$/.test(best.words[0]!.key) && reply.words.every((word) => word === best.words[0] || isPadding(word))
  const evidence = left.length || mended ? 'loose' : isLabel ? 'label' : isLetter ? 'badge' : 'subset'
  // "sign in" is not "Sign up", though "in" is a stop word.
  const dangles = !best.whole && words.at(-1)!.is.filler && !words.at(-1)!.is.pronoun && covered.has(words.at(-2)!)
  return {
    options: rivals.map((fit) => fit.option),
    rule: mended ? 'typo' : evidence === 'loose' ? 'name-in-sentence' : evidence,
    evidence,
    doubtful: strength === 'doubtful' || best.words.every((word) => word.mended === 'guess') || dangles,
    soft: !!mended || best.words.length < 2 || (!isLabel && best.words.some(({ is }) => is.broad)),
  }
}
