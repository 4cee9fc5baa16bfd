import { z } from 'zod'
import { readMessage } from '../../protocol/answers'
import type { ResolverRequest } from '../../protocol/types'
import { fitChat } from '../fit-context'
import { isQuoted, saysOnlyWhatIsShown, speaksTo } from '../grounding/rests-on'
import { DATA_NOTICE, schemaOf, type Task } from './task'

const SYSTEM = `A person asks a question in a chat panel. "context" holds what is on their screen. Answer only from it.

- quote: the words of the context that answer the question, copied exactly from one text. "" if it does not say.
- action: "answer_from_context" if there is such a quote, and otherwise "none".
- message: one plain sentence that gives the quote and names its option. Use only the context's words. "" for "none".

Most questions are not answered by the context: then say "none". Use no outside knowledge and do not guess. You cannot act, so never say that you picked, opened or changed anything. A list whose count is more than its items is shown in part, and a text that ends in "…" is cut short: never say that something is missing from either.

With the options "Ferry" ("Leaves at noon") and "Bridge" ("Toll of 4 euros"):
"when does the ferry leave?" {"quote":"Leaves at noon","action":"answer_from_context","message":"Ferry leaves at noon."}
"can I take a bike?" {"quote":"","action":"none","message":""}
"is the bridge safe?" {"quote":"","action":"none","message":""}

${DATA_NOTICE}`

const asked = z.object({
  quote: z.string(),
  action: z.enum(['answer_from_context', 'none']),
  message: z.string().trim().max(2000),
})
const SCHEMA = schemaOf(asked)

/** A host's own `Model` may leave the quote out. */
const answered = asked.extend({ quote: asked.shape.quote.nullish(), message: asked.shape.message.nullish() })

/** Does what is on screen answer the question? */
export function answerTask({ input, context: chat }: Extract<ResolverRequest, { task: 'answer' }>): Task {
  const context = fitChat(chat)

  function read(output: unknown) {
    const { quote, ...answer } = answered.parse(output)
    if (answer.action === 'none') return { action: 'none' }
    if (!answer.message) throw new Error('It answers with no message.')
    const message = readMessage(answer)
    const restsOnContext =
      message &&
      saysOnlyWhatIsShown(message, input, context) &&
      (typeof quote !== 'string' || (isQuoted(quote, context) && speaksTo(input, message, context)))
    // No fault of the route's: the question simply goes to the host.
    return restsOnContext ? answer : { action: 'none' }
  }

  return {
    system: SYSTEM,
    prompt: JSON.stringify({ context, question: input }),
    schema: SCHEMA,
    read,
  }
}
