import { RemoveMessage, ToolMessage, type AIMessage } from '@langchain/core/messages'
import { interrupt, REMOVE_ALL_MESSAGES, type MessagesAnnotation } from '@langchain/langgraph'
import { clarifyTool } from 'clarify-kit/bridge'

/** A node that asks the `clarify` calls in the model's last message. */
export function answerClarifyCalls({ messages }: typeof MessagesAnnotation.State) {
  const end = messages.findLastIndex(({ type }) => type === 'ai') + 1
  const results = ((messages[end - 1] as AIMessage).tool_calls ?? [])
    .filter(({ name }) => name === clarifyTool.name)
    .map(({ id, args }) => new ToolMessage({ tool_call_id: id!, content: JSON.stringify(interrupt(args)) }))
  // What the person typed is already in `messages`, and a provider wants the results before it.
  const ordered = [...messages.slice(0, end), ...results, ...messages.slice(end)]
  return { messages: [new RemoveMessage({ id: REMOVE_ALL_MESSAGES }), ...ordered] }
}
