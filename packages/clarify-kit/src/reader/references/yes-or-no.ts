import type { List } from '../list/types'
import { afterPhrase, followsPause, isOpener, isUnknown, tagsAt, type Word } from '../words/word'
import type { Finder } from './types'

/** The options that a yes or a no may mean. */
export const answering = (answer: 'allow' | 'deny', { within, stakes }: List) =>
  within.filter((option) => stakes.roles[option]?.startsWith(answer))

/** Of those, the ones that it does mean: none that lasts, and a plain "Yes" or "No" before one that says more. */
export function narrowest(options: readonly number[], { stakes, labels }: List) {
  const passing = options.filter((option) => !stakes.roles[option]?.endsWith('always'))
  const plain = passing.filter((option) => labels[option]!.every(({ is }) => is.yes || is.no))
  return [plain, passing, options].find((some) => some.length) ?? options
}

/** Where a yes that only stresses a no ends: "absolutely not", "claro que no". */
function endOfStressedNo(words: readonly Word[], afterYes: number, { labels }: List) {
  const at = tagsAt(words, afterYes).wh ? afterYes + 1 : afterYes
  const [word, next] = words.slice(at, at + 2)
  if (!word || followsPause(word) || (next && !followsPause(next))) return
  const isLabelsNo = at > afterYes && labels.some(([first]) => first?.is.no && first.key === word.key)
  return isLabelsNo || (word.is.negation && !word.is.none && !word.is.no) ? at + 1 : undefined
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
  const isOrder = start < 4 && !is.yes && (ordersAct(words, start, list) || is.approves)
  if (!(is.yes || is.no || is.denies || isOrder) || start > 3 || !list.stakes.roles.some(Boolean)) return
  if (!words.slice(0, start).every((word) => (isOpener(word) || word.is.only) && !word.is.no)) return
  const [yeses, noes] = [answering('allow', list), answering('deny', list)]
  const end = afterPhrase(words, start)
  const endOfNo = is.yes && endOfStressedNo(words, end, list)
  const options = endOfNo || is.no || is.denies ? noes : yeses
  const next = end < words.length && !followsPause(words[end]!) ? words[end] : undefined
  // In "yeah no keep them", only the last word answers.
  if (!options.length || (is.yes && next?.is.no && !endOfNo)) return
  // "ok" and "right" open many a sentence that agrees to nothing, and "no wonder" refuses nothing.
  const hasNoun = next?.is.inflections || (is.no && isUnknown(next) && !next!.is.action && !next!.is.command)
  const isWeak = !endOfNo && (hasNoun || (is.yes && (is.polite || is.praise)))
  return {
    start,
    end: endOfNo || end,
    options,
    form: 'yes-or-no',
    strength: isWeak ? 'slight' : 'explicit',
    isGuess: isOrder || is.denies,
  }
}
