import { followsPause, isOpener, type Word } from '../words/word'
import type { Clause, Stance } from './types'

type Unjudged = Omit<Clause, 'stance' | 'index' | 'end'>

/** After a noun, a question word only describes it: "the one which…", "D is what I want". */
function opensWithWh({ free, has, references, words, start, asks }: Unjudged) {
  if (!has.wh) return false
  if (asks) return true
  const wh = free.find(({ is }) => is.wh)!
  const lead = words.slice(0, words.indexOf(wh))
  const followsName = references.some((it) => it.start < start + lead.length)
  const followsNoun = lead.some(({ content, is }) => content || is.one || is.pronoun || is.subject)
  // "March, which is the dearest" goes on about what came before.
  const isRelative = wh.gap.includes(',')
  return !followsName && !followsNoun && !isRelative
}

/** "is it free", "do they differ". But "do 2" is an order, and "would be good" has only lost its subject. */
function opensWithAuxiliary({ words, free, has, asks, unexplained }: Unjudged) {
  const at = words.findIndex((word) => !isOpener(word))
  const lead: Word | undefined = words[at]
  if (!lead || !free.includes(lead) || lead.is.suits) return false
  if (lead.is.exists) return true
  if (!lead.is.auxiliary || (lead.is.negation && !asks)) return false
  const next = words[at + 1]?.is
  if (lead.is.choose) return !!(next?.subject || next?.any || asks)
  // Without its apostrophe "we're" is "were", so a question needs its mark or a subject.
  const hasSubject = next && (next.subject || next.pronoun || next.article || next.auxiliary || next.item)
  return asks || (lead.is.state || lead.is.recall ? !!hasSubject : unexplained.length > 0 || !has.praise)
}

function isQuestion(clause: Unjudged) {
  const { has, asks, unexplained } = clause
  if (has.inquiry || has.count || has.opened || (has.compare && (asks || !has.wh))) return true
  if (opensWithWh(clause) || ((has.auxiliary || has.exists) && opensWithAuxiliary(clause))) return true
  return asks && (unexplained.length > 0 || !!has.member) && !has.request && !has.choose
}

/** "no maple" and "the second one no" refuse it. A "no" by itself is a clause of its own. */
const saysNoToName = ({ has, references }: Unjudged) =>
  (has.no || has.denies) && references.some(({ form }) => form !== 'yes-or-no' || has.no)

/** "what is the price and address?" is one question. */
const goesOnAsking = ({ words: [first], has }: Unjudged, previous: Stance | undefined) =>
  previous === 'question' && (first!.is.and || first!.is.or || first!.is.then) && !followsPause(first!) && !has.choose

export function stanceOf(clause: Unjudged, previous: Stance | undefined): Stance {
  const { has } = clause
  if (isQuestion(clause) || goesOnAsking(clause, previous)) return 'question'
  return has.negation || (has.except && !has.no) || saysNoToName(clause) ? 'refusal' : 'statement'
}
