import type { List } from '../list/types'
import { afterPhrase, followsPause, isOpener, isUnknown, tagsAt, type Word } from '../words/word'
import type { Finder } from './types'

/** The options that a yes or a no may mean. */
export const answering = (answer: 'allow' | 'deny', { within, stakes }: List) =>
  within.filter((option) => stakes.roles[option]?.startsWith(answer))

/** Of those, the ones that it does mean: none that lasts, and first one with the host's own role, or a plain "Yes" or "No". */
export function narrowest(options: readonly number[], { stakes, labels, question }: List) {
  const passing = options.filter((option) => !stakes.roles[option]?.endsWith('always'))
  const plain = passing.filter((option) => labels[option]!.every(({ is }) => is.yes || is.no))
  const marked = passing.filter((option) => question.options[option]!.role)
  return [marked, plain, passing, options].find((some) => some.length) ?? options
}

/** "run it", "allow that", "get rid of it": an order to do what was asked, or the like of it. */
function ordersAct(words: readonly Word[], start: number, { stakes, lexicon }: List) {
  const { is } = words[start]!
  const hasObject = tagsAt(words, afterPhrase(words, start)).pronoun || !lexicon.knowsGrammar
  return (
    is.grants ||
    (hasObject &&
      (is.askedVerb ||
        (is.place && !is.keeps && words.length < 4) ||
        (is.destroys && stakes.destroys) ||
        (is.sends && stakes.verbs.some((verb) => verb?.is.sends))))
  )
}

/** A yes or a no that opens the reply, where the options have roles. */
export const findYesOrNo: Finder = (start, { words, list }) => {
  const { is } = words[start]!
  if (start > 3 || !list.stakes.roles.some(Boolean)) return
  const isOrder = !is.yes && (ordersAct(words, start, list) || is.approves)
  if (!(is.yes || is.no || is.denies || isOrder)) return
  if (!words.slice(0, start).every((word) => (isOpener(word) || word.is.only) && !word.is.no)) return
  const options = answering(is.no || is.denies ? 'deny' : 'allow', list)
  const end = afterPhrase(words, start)
  const next = end < words.length && !followsPause(words[end]!) ? words[end] : undefined
  // In "yeah no keep them" and "definitely not", only the last word answers.
  if (!options.length || (is.yes && (next?.is.no || next?.is.negation))) return
  // "ok" and "right" open many a sentence that agrees to nothing, and "no wonder" refuses nothing.
  const hasNoun = next?.is.inflections || (is.no && isUnknown(next) && !next!.is.action && !next!.is.command)
  const isWeak = hasNoun || (is.yes && (is.polite || is.praise))
  return {
    start,
    end,
    options,
    form: 'yes-or-no',
    strength: isWeak ? 'slight' : 'explicit',
    isGuess: isOrder || is.denies,
  }
}
