import type { List } from '../list/types'
import { afterPhrase, followsPause, isOpener, isUnknown, tagsAt, type Word } from '../words/word'
import type { Finder } from './types'

const startingWith = (answer: 'yes' | 'no', list: List) =>
  list.within.filter((option) => list.labels[option]![0]?.is[answer])

/** Where a yes that only stresses a no ends: "absolutely not", "claro que no". */
function endOfStressedNo(words: readonly Word[], afterYes: number, { labels }: List) {
  const at = tagsAt(words, afterYes).wh ? afterYes + 1 : afterYes
  const [word, next] = words.slice(at, at + 2)
  if (!word || followsPause(word) || (next && !followsPause(next))) return
  const isLabelsNo = at > afterYes && labels.some(([first]) => first?.is.no && first.key === word.key)
  return isLabelsNo || (word.is.negation && !word.is.none && !word.is.no) ? at + 1 : undefined
}

/** A yes or a no that opens the reply, where some labels start with Yes and some with No. */
export const findYesOrNo: Finder = (start, { words, list }) => {
  const { is } = words[start]!
  if (!(is.yes || is.no) || start > 3 || !list.labels.some((label) => label[0]?.is.yes)) return
  const opens = words.slice(0, start).every((word) => isOpener(word) && !word.is.no)
  const [yeses, noes] = [startingWith('yes', list), startingWith('no', list)]
  if (!opens || !yeses.length || !noes.length) return

  const end = afterPhrase(words, start)
  const endOfNo = is.yes && endOfStressedNo(words, end, list)
  if (endOfNo) return { start, end: endOfNo, options: noes, form: 'yes-or-no', strength: 'explicit' }
  const next = end < words.length && !followsPause(words[end]!) ? words[end] : undefined
  // In "yeah no keep them", only the last word answers.
  if (is.yes && next?.is.no) return
  // "ok" and "right" open many a sentence that agrees to nothing, and "no wonder" refuses nothing.
  const hasNoun = next?.is.inflections || (is.no && isUnknown(next) && !next!.is.action && !next!.is.command)
  const isWeakYes = is.yes && (is.polite || is.praise)
  const strength = hasNoun || isWeakYes ? 'slight' : 'explicit'
  return { start, end, options: is.yes ? yeses : noes, form: 'yes-or-no', strength }
}
