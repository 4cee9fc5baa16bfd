import type { Hit, List } from '../list'
import { isPadding } from './span'
import type { ReplyWord } from './types'

/** A word of grammar is read as part of a label only when the reply has nothing else to go on. */
function standsAlone(word: ReplyWord, words: ReplyWord[], isWholeName: boolean) {
  const { is } = word
  if (word.inPhrase || word.number) return false
  if (isWholeName) return !(is.filler || is.preposition || is.article) || words.length === 1
  const isNoun = words.length === 1 || words[words.indexOf(word) + 1]?.is.one
  return is.stop || (isNoun && (is.choose || is.praise || is.all || is.inquiry))
}

/**
 * Finds the stretches of the reply that repeat a name, and takes the grammar out of them: the "not" of an option
 * called "Do not disturb" refuses nothing, and the comma of "Smith, Ann" ends no clause.
 */
export function quoteNames(words: ReplyWord[], { index, lexicon }: List) {
  const hasContent = words.some((word) => word.content)
  const runs: [start: number, length: number, hit: Hit, isWhole: boolean][] = []

  words.forEach((word, start) => {
    for (const hit of index.get(word.key) ?? []) {
      const { name, at } = hit
      if (!name || at < 0 || (at && name[at - 1]!.key === words[start - 1]?.key)) continue
      let length = 1
      let content = word.content
      for (let next; (next = words[start + length]) && next.key === name[at + length]?.key; length++) {
        // A pause that the name does not have parts it: "no, thanks" is not "No thanks".
        if (/[,?!]/.test(next.gap) && !name[at + length]!.gap.trim()) break
        content ||= next.content
      }
      const isWhole = at + length === name.length && (!at || (at === 1 && !!name[0]!.is.article && content))
      const counts = length > 1 ? content || isWhole : content || (!hasContent && standsAlone(word, words, isWhole))
      if (counts) runs.push([start, length, hit, isWhole])
    }
  })

  for (const [start, length, hit, isWhole] of runs) {
    // A phrase that the name cuts in two was none: "not here" before a label "Here and now" is a plain "not".
    const before = words[start - 1]
    if (before?.inPhrase && before.is === words[start]!.is)
      before.is = lexicon.phrases.get(before.text)?.is ?? before.is
    if (isWhole) (words[start + length - 1]!.completes ??= []).push(hit.option)
    for (let offset = 0; offset < length; offset++) {
      const word = words[start + offset]!
      word.quoted ||= offset > 0
      if (word.content) continue
      if (word.is.stop && !isWhole && length === 1) word.mended = 'guess'
      word.telling = !isPadding(word)
      word.is = {}
      word.hits.push(hit)
    }
  }
}
