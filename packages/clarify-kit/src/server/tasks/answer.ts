import { z } from 'zod'
import type { ResolverRequest } from '../../protocol/types'
import { fitChat } from '../fit-context'
import { DATA_NOTICE, strictObject, type Task } from './task'

const SYSTEM = `A person asks a question in a chat panel. "context" holds what is on their screen. Answer only from it.

- "answer_from_context": the context holds the answer. Put it in message: one or two sentences of plain text, in the language of the question.
- "none": it does not, or the question is not about this chat. message is null.

Use no outside knowledge and do not guess. You cannot act, so never say that you picked, opened or changed anything. A list whose count is more than its items is shown in part, and a text that ends in "…" is cut short: never say that something is missing from either.

Format: {"action": string, "message": string or null}

${DATA_NOTICE}`

const SCHEMA = strictObject({
  action: { type: 'string', enum: ['answer_from_context', 'none'] },
  message: { type: ['string', 'null'] },
})

const output = z.discriminatedUnion('action', [
  z.object({ action: z.literal('answer_from_context'), message: z.string().trim().min(1).max(2000) }),
  z.object({ action: z.literal('none') }),
])

/** Does what is on screen answer the question? */
export function answerTask({ input, context }: Extract<ResolverRequest, { task: 'answer' }>): Task {
  return {
    system: SYSTEM,
    prompt: JSON.stringify({ context: fitChat(context), question: input }),
    schema: SCHEMA,
    maxOutputTokens: 300,
    read: (answer) => output.parse(answer),
  }
}
