import type { Delivery } from '../../bridge/types'
import { newId } from '../../session/questions'
import type { CopilotAgent, CopilotContext, CopilotMessage, Respond } from './types'

const userMessage = (content: string): CopilotMessage => ({ id: newId(), role: 'user', content })

/** Added any sooner, the message would make CopilotKit drop the result of a call that it has restored after a reload. */
function addToNextRun(agent: CopilotAgent, message: CopilotMessage) {
  const { threadId } = agent
  const { unsubscribe } = agent.subscribe({
    onRunInitialized({ messages }: { messages: readonly CopilotMessage[] }) {
      if (agent.threadId !== threadId) return
      unsubscribe()
      return { messages: [...messages, message] }
    },
  })
}

/** Starts a run with a user message. It ends only once every call that it leads to has been answered. */
export function startRun(agent: CopilotAgent, { copilotkit }: CopilotContext, text: string) {
  agent.addMessage(userMessage(text))
  return copilotkit.runAgent({ agent })
}

/** Answers the held call, upon which CopilotKit runs the agent by itself. It passes over calls that have a result. */
export function resumeRun(agent: CopilotAgent, heldId: string, respond: Respond, { results, text }: Delivery) {
  const { [heldId]: held, ...others } = results
  for (const [toolCallId, result] of Object.entries(others)) {
    agent.addMessage({ id: newId(), role: 'tool', toolCallId, content: JSON.stringify(result) })
  }
  if (text) addToNextRun(agent, userMessage(text))
  respond(held)
}
