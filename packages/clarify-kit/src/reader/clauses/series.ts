import type { Reference } from '../references/types'
import { followsPause, type Word } from '../words/word'

type Link = 'conjunction' | 'comma' | undefined

/** "2 and keep the tests" is a pick and an instruction, though "the tests" may be words of another option. */
function arePeers(a: Reference, b: Reference, words: readonly Word[]) {
  if (a.form !== 'name') return b.strength === 'explicit'
  return b.strength !== 'slight' || b.end === words.length
}

function linkOf(a: Reference, b: Reference, words: readonly Word[]): Link {
  const between = words.slice(a.end, b.start)
  const isBare = between.every(
    ({ is }) => is.and || is.or || is.article || is.item || is.numberSign || is.one || is.inflections,
  )
  if (!isBare || !arePeers(a, b, words)) return
  const pauses = words.slice(a.end, b.start + 1).filter(followsPause)
  if (between.some(({ is }) => is.and || is.or)) return pauses.length ? undefined : 'conjunction'
  if (a.form === 'number' && b.form === 'number' && !pauses.length) return 'conjunction'
  return pauses.length === 1 && /[,、]/.test(pauses[0]!.gap) ? 'comma' : undefined
}

/** The references that the next one is listed with, as in "D, E or F". What is said of one of them is said of all. */
export function findSeries(references: readonly Reference[], words: readonly Word[]): ReadonlySet<Reference> {
  const joined = new Set<Reference>()
  for (let index = references.length - 2; index >= 0; index--) {
    const [reference, next] = [references[index]!, references[index + 1]!]
    const link = linkOf(reference, next, words)
    if (link === 'conjunction' || (link === 'comma' && joined.has(next))) joined.add(reference)
  }
  return joined
}
