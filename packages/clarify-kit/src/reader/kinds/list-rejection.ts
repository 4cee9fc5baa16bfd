import { tagsOf } from '../text/tags'
import type { Clause } from '../clauses/types'
import type { Rule } from '../finding'
import { restOf } from '../rest'
import { isOpener, isPadding, tagsAt } from '../words/word'
import { isRequest } from './new-topic'

/** "none of these work", "neither", "nothing fits". */
function saysNone({ words, has, unexplained }: Clause) {
  const at = words.findIndex(({ is }) => is.none)
  if (at < 0) return false
  const isOfThese = words[at]!.is.negation && tagsAt(words, at + 1).preposition
  const opensClause = words.slice(0, at).every((word) => isOpener(word) || word.is.filler)
  return isOfThese || unexplained.length === 0 || (opensClause && (has.negation || unexplained.length === 1))
}

/** "any of those", "these are all". */
function speaksOfAll({ words }: Clause) {
  const has = tagsOf(words)
  return (has.all || has.any) && has.plural
}

/** "I can't make any of those", "those aren't it", "mine isn't listed", "they're all over my budget". */
function refusesAll(clause: Clause) {
  const { words, has, unexplained, stance } = clause
  if (stance === 'question') return false
  const { all, any, plural } = tagsOf(words)
  if (stance === 'statement')
    return all && speaksOfAll(clause) && unexplained.length > 0 && !has.praise && !has.choose && !isRequest(clause)
  const isAbsent = has.member || has.list || words.findLast(({ is }) => !is.polite)?.is.listed
  return isAbsent || speaksOfAll(clause) || ((all || any || plural) && unexplained.length < 2)
}

/** "anything else?", "show me other options", "a different meeting". */
function wantsOthers({ has, unexplained, words }: Clause) {
  const isTheOther = has.one || (has.article && !has.list && unexplained.length === 0)
  if (has.inquiry || has.compare || (has.other && isTheOther)) return false
  if (has.more)
    return (
      unexplained.length === 0 && words.findLast((word) => !isPadding(word) && !word.is.list && !word.is.open)!.is.more
    )
  return (
    (has.other || (has.none && !has.except && !has.negation)) &&
    unexplained.length < (has.command || has.past || has.and ? 1 : 2)
  )
}

function rejectsList(clause: Clause) {
  const namesNone = clause.references.every(
    ({ strength, form }) => strength === 'slight' || form === 'group' || form === 'number',
  )
  return namesNone && (saysNone(clause) || refusesAll(clause) || wantsOthers(clause))
}

function isDetail(clause: Clause) {
  const { references, stance, unexplained } = clause
  // The "fit" of "none of these fit" is no detail.
  if (rejectsList(clause)) return unexplained.length > (wantsOthers(clause) ? 0 : 1)
  return unexplained.length > 0 || (stance !== 'refusal' && references.some(({ form }) => form === 'name'))
}

/** "none of these", "anything else?". What else the reply says is the detail to search by. */
export const listRejection: Rule = (reply) => {
  const rejection = reply.clauses.find(rejectsList)
  if (!rejection) return
  const rest = restOf(reply, reply.clauses.filter(isDetail))
  if (rejection.has.more) return { reading: { kind: 'reject-list', rule: 'more', ...rest }, cause: 'more' }
  return { reading: { kind: 'reject-list', rule: 'list-rejection', ...rest }, isOpen: reply.unexplained > 2 }
}
