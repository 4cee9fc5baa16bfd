import type { Rule } from '../finding'
import type { Judgement } from '../proof/judge'
import type { Mention } from '../proof/mention'
import { isCommon } from '../words/word'
import { isRequest } from './new-topic'

const isTelling = ({ reference, reply }: Mention) =>
  reference.form === 'name' && reply.words.slice(reference.start, reference.end).some((word) => !isCommon(word))

/** A word or a number may be in any sentence by chance, and most of all in one that asks for something. */
function namesOption(mention: Mention) {
  const { reference, clause } = mention
  const { strength, options, form, likeness } = reference
  if (form === 'recommendation') return true
  if (!options.length) return false
  if (strength === 'explicit' || (likeness?.named ?? 0) > 1) return true
  if (strength === 'slight' && !isTelling(mention)) return false
  const isWeak = strength === 'slight' || options.length > 1
  const asksForSomething = isRequest(clause) || clause.stance === 'question'
  return clause.unexplained.length < (asksForSomething ? 2 : isWeak ? 3 : 6)
}

/** An option is named and not chosen. The host should hear it, and the list may still be wanted. */
export const remark: Rule = ({ judgements }) => {
  const named = judgements.find(({ mention }) => namesOption(mention))
  if (!named) return
  const doubts = named.doubts.length ? { doubts: [...named.doubts] } : {}
  return { reading: { kind: 'remark', rule: 'remark', ...doubts }, isOpen: true }
}

/** "I need the budget" and "the budget is good" are reasons to spare it, in a list for destroying. */
export const valued: Rule = ({ list: { stakes }, judgements, has }) => {
  const isValued = ({ mention: { reference, clause, verb } }: Judgement) =>
    (reference.form === 'name' || verb.wants) &&
    clause.stance === 'statement' &&
    reference.options.every((option) => stakes.acts.has(option) && !stakes.verbs[option] && !stakes.roles[option]) &&
    (clause.has.praise || (verb.choose && !verb.picks))
  if (stakes.destroys && !has.askedVerb && !has.destroys && judgements.some(isValued))
    return { reading: { kind: 'remark', rule: 'remark', doubts: ['it may be wanted, and not given up'] } }
}
