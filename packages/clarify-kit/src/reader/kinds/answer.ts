import { choose } from '../choose'
import type { Clause } from '../clauses/types'
import type { Judged, Rule } from '../finding'
import { isForStopping } from '../list/asked'
import type { List } from '../list/types'
import { isBare } from '../proof/bare'
import type { Reference } from '../references/types'
import { answering, narrowest } from '../references/yes-or-no'
import { tagsOf } from '../text/tags'
import { isFirmYes, isPadding, type Word } from '../words/word'

type Answer = 'allow' | 'deny'

/** "allow" is a yes, though it is a word of "Allow once" and of "Always allow". */
const namesOption = ({ form, start, end }: Reference, words: readonly Word[]) =>
  form !== 'yes-or-no' && !words.slice(start, end).every(({ is }) => is.grants)

/** The words of a clause that name no option. */
function ownWords({ start, end, references }: Clause, words: readonly Word[]) {
  const names = references.filter((reference) => namesOption(reference, words))
  return words.slice(start, end).filter((_, at) => names.every((it) => start + at < it.start || start + at >= it.end))
}

const isNo = ({ is }: Word) => !!(is.no || is.negation || is.denies || is.none)

const isYes = (word: Word) => isFirmYes(word) || word.is.grants || word.is.askedVerb

/** What a clause answers by itself. With two negations, or a negation of a name, it is not plain: "not bad". */
function answerOf(clause: Clause, reply: Judged): Answer | 'unsure' | undefined {
  const words = ownWords(clause, reply.words)
  if (!words.some(isNo)) return words.some(isYes) ? 'allow' : undefined
  const negations = words.filter(({ is }, index) => is.negation && !is.no && is !== words[index - 1]?.is)
  const negatesName = words.length < clause.words.length && words.some(({ is }) => is.negation && !is.no)
  const endsInYes = words.findLastIndex(({ is }) => is.yes && !is.polite) > words.findIndex(isNo) && !negations.length
  return negations.length > 1 || negatesName || endsInYes ? 'unsure' : 'deny'
}

/** "ok", "sounds good", "do that", "carry on", "just this once". */
function agrees({ clauses, words }: Judged) {
  const has = tagsOf(clauses.flatMap((clause) => ownWords(clause, words)))
  return (
    has.yes ||
    has.approves ||
    has.suits ||
    has.stay ||
    has.lasting ||
    (has.once && !has.polite) ||
    (has.once && has.only) ||
    (has.picks && has.pronoun)
  )
}

/** "stop" and "abort" press a Cancel pill. */
const cancelling = ({ within, stakes }: List) =>
  within.filter((option) => stakes.declining.has(option) && stakes.verbs[option]?.is.stop)

function optionsAnswered(reply: Judged, answer: Answer | undefined, isNamed: boolean) {
  const { list, has } = reply
  if (has.none && !isNamed)
    return [...list.stakes.declining].filter((option) => list.labels[option]!.some(({ is }) => is.none || is.any))
  if (answer === 'deny') return isNamed ? [...list.stakes.declining] : answering('deny', list)
  if (isNamed) return list.within.filter((option) => !answer || !list.stakes.declining.has(option))
  if (has.stop && !has.askedVerb) return answer ? [] : cancelling(list)
  return answer || agrees(reply) ? answering('allow', list) : []
}

/** Beside a no, these say the same again: "nah, leave it", "no, stop". */
const isRefusing = (word: Word) => isNo(word) || !!(word.is.stop || word.is.keeps || word.is.exit)

/** A reply of nothing but yes or no, names and courtesy. It picks the option that all of its words agree on. */
export const plainAnswer: Rule = (reply) => {
  const { list, clauses, references } = reply
  if (!(list.stakes.declining.size || list.stakes.roles.some(Boolean)) || list.question.multiple) return
  const answers = new Set(clauses.map((clause) => answerOf(clause, reply)).filter((it) => !!it))
  const [answer, contradiction] = answers
  if (answer === 'unsure' || contradiction) return
  const named = references.filter((reference) => namesOption(reference, reply.words))
  if (named.length && !list.stakes.roles.some(Boolean)) return
  // A position or a value has doubts of its own: in "delete 1", the number may count what is deleted.
  if (named.some(({ form, isGuess }) => form !== 'name' || isGuess)) return

  const fitting = optionsAnswered(reply, answer, named.length > 0).filter((option) => {
    // In "no, don't cancel", the word is of another option's label.
    const isAnothers = ({ key }: Word) =>
      list.stakes.verbs.some((verb, other) => verb?.key === key && other !== option && list.stakes.declining.has(other))
    const declines = list.stakes.declining.has(option)
    return isBare(
      reply,
      option,
      (word) => declines && isRefusing(word) && !isAnothers(word) && !(word.is.denies && isForStopping(list)),
    )
  })
  if (!fitting.length) return
  const saysLasting = reply.words.some(({ is }) => is.lasting)
  const options = saysLasting || named.length ? fitting : narrowest(fitting, list)
  const isPlainWord = reply.words.every(({ is }) => is.yes || is.no || is.polite)
  const isLabel =
    named.length === 1 && named[0]!.likeness!.isWhole && reply.clauses.every(({ free }) => free.every(isPadding))
  const evidence = isPlainWord || isLabel ? 'label' : 'subset'
  const rule = named.length ? evidence : 'yes-or-no'
  return { ...choose(list, { options, rule, evidence }), isBare: true }
}
