import type { Reference } from './references'
import type { QueryType } from './types'
import { hasPhrase, is, type Word } from './words'

/** Whether the words ask for information, not for something to be done. */
export function isQuestion(words: readonly Word[]): boolean {
  const [first, second, third] = words.filter((word, at) => at > 0 || !is(word, 'coordinator'))
  // "Do it" is an order, and "do they" a question.
  if (is(first, 'habitual') && is(second, 'thing', 'near', 'relative', 'determiner')) return false
  // "Tell me" and "show me how" ask; "tell Sam" and "show me files" do not.
  if (is(first, 'telling')) return is(second, 'speaker')
  if (is(first, 'showing')) return is(second, 'speaker') && is(third, 'wh')
  return is(first, 'wh', 'be', 'auxiliary', 'inquiry') || (is(first, 'preposition') && is(second, 'wh'))
}

export function queryTypeOf(words: readonly Word[], asks: boolean, references: readonly Reference[]): QueryType {
  const isOrder = !asks && is(words[0], 'verb', 'irreversible') && !hasPhrase(words.slice(0, 3), 'recall')
  if (!isOrder && hasPhrase(words, 'clarification')) return 'CLARIFICATION'
  if (!isOrder && hasPhrase(words, 'recall')) return 'RECALL'
  if (!asks) return hasPhrase(words, 'retry') ? 'RETRY' : 'ACTION'
  const [first] = references
  if (first?.kind !== 'person' && hasPhrase(words, 'reminder')) return 'RECALL'
  return first?.kind === 'pointer' && first.target === 'needed' ? 'CLARIFICATION' : 'INFORMATIONAL'
}
