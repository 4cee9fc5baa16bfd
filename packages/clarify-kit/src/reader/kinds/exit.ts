import type { Clause } from '../clauses/types'
import type { Rule } from '../finding'
import { restOf } from '../rest'
import { followsPause, isOpener, type Word } from '../words/word'

const namesNoOption = ({ references }: Clause) => references.every(({ strength }) => strength === 'slight')

const mayLeadVerb = (word: Word) => {
  const { and, speaker, wish, filler, modal, choose } = word.is
  return !and && (isOpener(word) || speaker || wish || filler || modal || choose)
}

/** What a clause tells the assistant to stop or drop: "this" in "cancel this". None, if it does no such thing. */
function objectOfStopping({ words, stance, has, asks, index }: Clause) {
  const at = words.findIndex((word) => !mayLeadVerb(word))
  const verb = words[at]
  if (!verb || verb.hits.length || stance === 'question' || (asks && index > 0) || has.undecided) return
  const object = words.slice(at + 1)
  if (verb.is.stop || (verb.is.abandon && object.some((word) => !isOpener(word)))) return object
}

/** In "cedar, never mind the cost", the words only set something else aside. */
function hasOwnObject({ index }: Clause, clauses: readonly Clause[]) {
  const first = clauses.at(index + 1)?.words[0]
  return index > 0 && first?.is.article && !first.is.pronoun && !followsPause(first)
}

/** "never mind", "cancel this", "drop the whole thing". It is sure enough to take back a pick before it. */
export function isExit(clause: Clause, clauses: readonly Clause[]) {
  const { has } = clause
  const nouns = objectOfStopping(clause)?.filter(({ content }) => content).length
  const saysExit = has.exit && !has.negation && !hasOwnObject(clause, clauses)
  const leaves = saysExit || (nouns !== undefined && nouns <= (has.whole ? 1 : 0))
  return leaves && namesNoOption(clause)
}

/** "cancel the transfer", "I don't need it anymore", "bye". But "cancel my plan" is a request of its own. */
function mayBeExit(clause: Clause) {
  const { has, unexplained } = clause
  const dropsTask = objectOfStopping(clause) && !has.possessive && unexplained.length <= 3
  const needsNoMore = has.noLonger && (has.negation || has.except)
  return (dropsTask || needsNoMore || has.farewell) && namesNoOption(clause)
}

const isLoneWord = ({ is }: Word) => is.stop || is.polite || is.pause || is.filler || is.no || is.wish || is.correction

/** A way out. A lone "cancel" may mean less, so it asks first. */
export const exit: Rule = (reply) => {
  const { clauses, words, has } = reply

  const isSure = clauses.some((it) => isExit(it, clauses))
  if (!isSure && !clauses.some(mayBeExit)) return
  if (has.stop && words.every(isLoneWord)) return { reading: { kind: 'confirm-exit', rule: 'stop-word' } }
  const others = clauses.filter(
    (it) => !isExit(it, clauses) && (it.stance === 'question' || it.words.some(({ content }) => content)),
  )
  return { reading: { kind: 'exit', rule: 'exit', ...restOf(reply, others) }, isOpen: !isSure && reply.unexplained > 1 }
}
