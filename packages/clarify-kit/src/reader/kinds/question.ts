import type { Clause } from '../clauses/types'
import type { Judged, Rule } from '../finding'
import { isLetter, isUnknown, tagsAt } from '../words/word'

/** "which is…", "any of these", "the options". */
function refersToList({ words, has }: Clause) {
  const asksWhich = words.some(({ is }, index) => is.which && (is.compare || tagsAt(words, index + 1).modal))
  return asksWhich || words.some(({ is }) => is.plural) || has.member
}

/** How many words that nothing explains a question may have, and still be about the options. */
function allowanceOf({ words, has, references }: Clause) {
  const refers = has.list || has.item || has.compare || words.some(({ is, number }) => is.one && !number)
  const isOnTopic = has.askedNoun || references.some(({ form }) => form === 'name' || form === 'time')
  // "who is on call today" and "what is my balance" are about the person's own affairs.
  const isPersonal = has.everyday || has.speaker || words.some(({ is }) => is.possessive && !is.pronoun)
  if (isPersonal) return refers ? 1 : 0
  const points = words.some(({ is }, index) => is.pronoun && (!is.article || !isUnknown(words[index + 1])))
  if (refers || (isOnTopic && points)) return 3
  if (points || has.askedNoun) return 2
  return isOnTopic || (has.article && has.which) || words.some(isLetter) ? 1 : 0
}

const isAboutOptions = (clause: Clause) => refersToList(clause) || clause.unexplained.length <= allowanceOf(clause)

const namesOption = ({ references }: Judged) =>
  references.some(({ strength, likeness }) => strength === 'explicit' || (likeness?.named ?? 0) > 1)

/** Two words of the options are seldom chance. */
const sharesWords = ({ words }: Clause) => words.filter(({ hits }) => hits.length).length > 1

/** A question about the options or the chat. The list stays open. */
export const question: Rule = (reply) => {
  const { clauses, has, unexplained, references } = reply
  const asksAgain = !unexplained && !references.length && (has.recall || has.back || has.list)
  const asking = clauses.filter(({ stance, asks }) => stance === 'question' || (asks && has.condition))
  const isAbout = asking.length > 0 && (namesOption(reply) || asking.some(sharesWords) || asking.some(isAboutOptions))
  if (asksAgain || isAbout) return { reading: { kind: 'question', rule: 'question' } }
}
