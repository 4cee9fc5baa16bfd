import { fold } from '../text/fold'
import { tagsOf } from '../text/tags'
import type { Reference } from '../references/types'
import type { Word } from '../words/word'
import { clauseStarts } from './cut'
import { stanceOf } from './stance'
import type { Clause, Stance } from './types'

const QUESTION_MARK = /[?؟？﹖︖⁇⁈⁉]/

/** The words of a clause that are in none of its references. */
function freeWords(words: readonly Word[], start: number, end: number, references: readonly Reference[]) {
  const free: Word[] = []
  let index = start
  for (const reference of references) {
    while (index < reference.start) free.push(words[index++]!)
    index = reference.end
  }
  while (index < end) free.push(words[index++]!)
  return free
}

export function toClauses(
  text: string,
  words: readonly Word[],
  allReferences: readonly Reference[],
  series: ReadonlySet<Reference>,
): readonly Clause[] {
  if (!words.length) return []
  const starts = clauseStarts(words, allReferences, series)
  let upcoming = 0
  let stance: Stance | undefined

  return starts.map((start, index) => {
    const end = starts.at(index + 1) ?? words.length
    const first = upcoming
    while (upcoming < allReferences.length && allReferences[upcoming]!.start < end) upcoming++
    const references = allReferences.slice(first, upcoming)
    const free = freeWords(words, start, end, references)
    const has = tagsOf(free)
    const endsInMark = QUESTION_MARK.test(words.at(end)?.gap ?? fold(text).slice(words.at(-1)!.at))
    const asks = endsInMark || !!has.questionMark
    const own = words.slice(start, end)
    const unexplained = free.filter(({ content }) => content)
    stance = stanceOf({ start, words: own, references, free, has, unexplained, asks }, stance)
    return { index, start, end, words: own, references, free, has, unexplained, asks, stance }
  })
}
