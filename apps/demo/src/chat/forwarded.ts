import type { Outcome } from 'clarify-kit'
import { actionFor } from '../assistant/assistant'
import { parse, SEEKS } from '../assistant/parse'
import { actionOf, type Action } from '../assistant/questions'
import type { Request } from '../assistant/requests'

type Turn = Pick<Outcome<Action>, 'text' | 'source' | 'question'>

/**
 * Whether a reply opens with an action that is not its list's. To the kit, "let me see Budget draft" is a way to
 * choose it. Only the app knows that a pick from this list would delete it.
 */
export function hasAnotherVerb({ text, source, question }: Turn): boolean {
  const command = source === 'typed' ? parse(text)?.[0] : undefined
  if (!question || !command?.verb || command.negated) return false
  // Any other question is about the list.
  if (command.verb === 'find') return SEEKS.test(text) && actionOf(question) !== 'open'
  return command.verb === 'undo' || command.verb === 'unsupported' || actionFor(command.verb) !== actionOf(question)
}

/** Such a reply is a new request, even where the kit read a pick. A list that could still change a page must go. */
export function endsList(outcome: Outcome<Action>): boolean {
  const { kind, question } = outcome
  const isPick = ['select', 'select-many', 'confirm', 'ambiguous'].includes(kind)
  const staysOpen = ['remark', 'question', 'unclear'].includes(kind)
  return !!question && (isPick || (staysOpen && actionOf(question) !== 'open')) && hasAnotherVerb(outcome)
}

/** A no to "Should I delete Roadmap?" is the end of it. The kit would ask for a detail to search again by. */
export const declinesChange = ({ kind, question }: Outcome<Action>) =>
  kind === 'reject-list' && question?.options.length === 1 && actionOf(question) !== 'open'

/** What forwarded text asks of the assistant, given the turn that freed it. */
export function requestIn(forward: string, outcome: Outcome<Action> | undefined): Request {
  if (!outcome?.question) return { text: forward }
  const { kind, text, rest, question } = outcome
  if (kind === 'detail') return { text: rest ?? text, rejected: question }
  const hasLeft = kind === 'new-topic' || kind === 'give-up' || kind === 'exit'
  return hasLeft ? { text: forward } : { text: forward, beside: question }
}
