import type { List } from '../list/types'
import { afterPhrase, followsPause, isOpener, isUnknown } from '../words/word'
import type { Finder } from './types'

const startingWith = (answer: 'yes' | 'no', list: List) =>
  list.within.filter((option) => list.labels[option]![0]?.is[answer])

/** A yes or a no that opens the reply, where some labels start with Yes and some with No. */
export const findYesOrNo: Finder = (start, { words, list }) => {
  const { is } = words[start]!
  if (!(is.yes || is.no) || start > 3 || !list.labels.some((label) => label[0]?.is.yes)) return
  const opens = words.slice(0, start).every((word) => isOpener(word) && !word.is.no)
  const [yeses, noes] = [startingWith('yes', list), startingWith('no', list)]
  if (!opens || !yeses.length || !noes.length) return

  const end = afterPhrase(words, start)
  // In "yeah no", only the last word answers.
  if (is.yes && words[end]?.is.no && !followsPause(words[end]!)) return
  // "ok" and "right" open many a sentence that agrees to nothing, and "no wonder" refuses nothing.
  const next = words.at(end)
  const hasNoun =
    next?.is.inflections || (is.no && isUnknown(next) && !followsPause(next!) && !next!.is.action && !next!.is.command)
  const strength = hasNoun || (is.yes && (is.polite || is.praise)) ? 'slight' : 'explicit'
  return { start, end, options: is.yes ? yeses : noes, form: 'yes-or-no', strength }
}
