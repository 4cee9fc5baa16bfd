import type { SessionState } from 'clarify-kit'
import { actionOf } from '../assistant/questions'
import { trips } from '../workspace/content/trips'
import type { Action, Workspace } from '../workspace/state'

const FIRST = [
  'open links panel',
  'delete the draft',
  'share the roadmap',
  'open a trip',
  'star the samples',
  'how does this work?',
]

const LATER = ['what did you just open?', 'star it', 'undo', 'share this page', 'delete the draft', 'open settings']

const FORM_REPLIES: Record<string, string[]> = {
  Teams: ['design and research', 'everyone but design'],
  Access: ['just view', 'the last one', 'go back'],
  Message: ['Have a look before Friday', 'skip'],
}

/** Each narrows the trips to a set that still has yesterday's. */
const NARROWING = (trips[1]?.title ?? '')
  .toLowerCase()
  .split(' ')
  .map((word, index) => (index ? `the ${word}s` : `the ${word} ones`))

/** Things worth typing in the session's present state. */
export function suggestionsFor({ status, question, progress }: SessionState<Action>, { history }: Workspace): string[] {
  if (status === 'confirming') return ['yes', 'no']
  if (status === 'refining') return ['the budget one', 'never mind']
  if (!question) return history.length ? LATER : FIRST

  if (status === 'reviewing') return ['send', 'change access to edit', 'never mind']
  if (progress) return [...(FORM_REPLIES[question.header ?? ''] ?? []), 'never mind']

  const count = question.options.length
  if (status === 'selected') {
    const correction = question.final ? 'undo' : count === 2 ? 'the other one' : 'not that'
    return [correction, 'what did you just open?', 'open a trip', 'star the samples', 'delete the draft']
  }
  if (question.approval || question.options[0]?.role) return ['go ahead', 'what is it?', 'no, keep it']
  if (question.options.every(({ facts }) => facts))
    return [...NARROWING, 'more', 'yesterday', 'the cheapest', 'never mind']
  if (question.multiple) return [count === 2 ? 'both' : 'all but the second', 'the first two', 'hmm', 'never mind']
  const cue = question.options.at(-1)?.cues?.[0]
  const described = cue && actionOf(question) === 'open' ? [`the one for ${cue}`] : []
  return ['the second one', ...described, 'hmm', 'how do they differ?', 'none of these', 'show me my profile']
}
