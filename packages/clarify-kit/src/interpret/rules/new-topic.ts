import { pointsAtList } from './description'
import type { Rule } from './types'

/** A clear command or question, about something that no option has. */
export const newTopic: Rule = (reply) => {
  const { clauses, words, strays } = reply
  if (clauses.some((clause) => clause.stance === 'action' && clause.words.length > 1)) {
    return { kind: 'new-topic', rule: 'other-action' }
  }
  // The verb comes first, or, where it has an ending of its own, anywhere.
  const isCommand = clauses.some(({ words, has }) => {
    const lead = words.find(({ is }) => !(is.polite || is.filler || is.preposition || (is.choose && !is.command)))
    // Any word before "my" is a verb too: "upgrade my plan".
    return (
      lead?.is.command ||
      (lead && words[words.indexOf(lead) + 1]?.is.possessive) ||
      (has.command && has.inflections) ||
      (has.request && strays > 1)
    )
  })
  const isQuestion = clauses.some((clause) => (clause.stance === 'question' || clause.asks) && clause.words.length > 1)
  if (isQuestion ? strays : isCommand && strays && words.length > 1 && !(pointsAtList(reply) && strays < 3)) {
    return { kind: 'new-topic', rule: 'command-or-question' }
  }
}
