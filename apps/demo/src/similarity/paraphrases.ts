import type { SessionState } from 'clarify-kit'

/** For a few lists, a reply that shares no word with the page that it means, nor with its cues. */
export const PARAPHRASES = [
  { request: 'open links panel', reply: 'the one for coders', itemId: 'links-e' },
  { request: 'open the draft', reply: 'the one about dollars', itemId: 'budget-draft' },
  { request: 'open settings', reply: 'the one to stop hackers', itemId: 'account-settings' },
  { request: 'open the sample', reply: 'the one in the jungle', itemId: 'sample2' },
] as const

/** Those that fit the open list. The kit asks no model about a list that takes several picks. */
export function paraphrasesFor({ status, question }: SessionState): string[] {
  if (status !== 'asking' || !question || question.multiple || question.options.length < 2) return []
  return PARAPHRASES.filter(({ itemId }) => question.options.some(({ id }) => id === itemId))
    .slice(0, 1)
    .map(({ reply }) => reply)
}
