import { follow } from '../../text/lexicon'
import { NO_TAGS } from '../../text/tags'
import type { Hit, List } from '../list'
import { isPadding } from './span'
import type { ReplyWord } from './types'

/** A stretch of the reply that repeats a name, or part of one. */
interface Run {
  start: number
  length: number
  hit: Hit
  isWhole: boolean
}

/** A word of grammar is read as part of a label only when the reply has nothing else to go on. */
function standsAlone(words: ReplyWord[], index: number, isWholeName: boolean) {
  const { is, inPhrase, number } = words[index]!
  if (inPhrase || number || words.some((word) => word.content)) return false
  if (isWholeName) return !(is.filler || is.preposition || is.article) || words.length === 1
  const isNoun = words.length === 1 || words[index + 1]?.is.one
  return is.stop || (isNoun && (is.choose || is.praise || is.all || is.inquiry))
}

function runFrom(words: ReplyWord[], start: number, hit: Hit): Run | undefined {
  const { name, at } = hit
  if (!name || at < 0 || (at && start && name[at - 1]!.key === words[start - 1]!.key)) return
  let length = 1
  let { content } = words[start]!
  for (; start + length < words.length && at + length < name.length; length++) {
    const typed = words[start + length]!
    const { key, gap } = name[at + length]!
    // A pause that the name does not have parts it: "no, thanks" is not "No thanks".
    if (typed.key !== key || (typed.gap !== gap && /[,?!]/.test(typed.gap) && !gap.trim())) break
    content ||= typed.content
  }
  const isWhole = at + length === name.length && (!at || (at === 1 && !!name[0]!.is.article && content))
  if (content || (length > 1 ? isWhole : standsAlone(words, start, isWhole))) return { start, length, hit, isWhole }
}

/**
 * Finds the stretches of the reply that repeat a name, and takes the grammar out of them: the "not" of an option
 * called "Do not disturb" refuses nothing, and the comma of "Smith, Ann" ends no clause.
 */
export function quoteNames(words: ReplyWord[], { index, lexicon }: List) {
  const runs: Run[] = []
  words.forEach((word, start) => {
    const hits = word.content && !word.mended ? word.hits : index.get(word.key)
    hits?.forEach((hit) => {
      const run = runFrom(words, start, hit)
      if (run) runs.push(run)
    })
  })

  for (const { start, length, hit, isWhole } of runs) {
    // A phrase that the name cuts in two was none: "not here" before a label "Here and now" is a plain "not".
    const before = start && words[start - 1]!
    if (before && before.inPhrase && before.is === words[start]!.is)
      before.is = follow(lexicon.root, before.text)?.is ?? NO_TAGS
    if (isWhole) (words[start + length - 1]!.completes ??= []).push(hit.option)
    for (let offset = 0; offset < length; offset++) {
      const word = words[start + offset]!
      word.quoted ||= offset > 0
      if (word.content) continue
      if (word.is.stop && !isWhole && length === 1) word.mended = 'guess'
      if (!word.hits.length) word.telling = !isPadding(word)
      word.is = NO_TAGS
      word.hits.push(hit)
    }
  }
}
