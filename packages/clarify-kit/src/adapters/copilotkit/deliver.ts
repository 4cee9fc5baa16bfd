import { decisionIn } from '../../bridge/approvals'
import type { Delivery } from '../../bridge/types'
import { newId } from '../../session/questions'
import { callIdOf, entryFor } from './interrupts'
import type { CopilotAgent, CopilotContext, CopilotMessage, Respond, ResumeEntry } from './types'

const userMessage = (content: string, id = newId()): CopilotMessage => ({ id, role: 'user', content })

/** The id of the message that holds the words of a denial. */
export const noteIdOf = (callId: string) => `${callId}:note`

const toolMessage = (toolCallId: string, result: unknown): CopilotMessage => ({
  id: newId(),
  role: 'tool',
  toolCallId,
  content: JSON.stringify(result),
})

/** What a delivery adds to a run: an answer to each open interrupt, the results of their tools, and the person's words. */
function additionsFor(agent: CopilotAgent, { results, text }: Delivery) {
  const resume: ResumeEntry[] = []
  const messages: CopilotMessage[] = []
  const said = []
  for (const interrupt of agent.pendingInterrupts ?? []) {
    const callId = callIdOf(agent, interrupt)
    const result = results[callId]
    const { allowed, note } = decisionIn(result)
    const entry = entryFor(interrupt, result)
    resume.push(entry)
    if (note) said.push(userMessage(note, noteIdOf(callId)))
    // CopilotKit's own hook gives a "tool_call" its result. A tool that will not run needs one before any user message.
    if (interrupt.toolCallId && (interrupt.reason === 'tool_call' || !allowed)) {
      messages.push(toolMessage(interrupt.toolCallId, entry.payload ?? { status: 'cancelled' }))
    }
  }
  if (text) said.push(userMessage(text))
  return { resume: resume.length ? resume : undefined, messages: [...messages, ...said] }
}

/** Starts a run. It ends only once every call that it leads to has been answered. */
export async function startRun(agent: CopilotAgent, { copilotkit }: CopilotContext, delivery: Delivery) {
  const [before, { pendingInterrupts }] = [[...agent.messages], agent]
  const { resume, messages } = additionsFor(agent, delivery)
  for (const message of messages) agent.addMessage(message)
  await copilotkit.runAgent({ agent, resume })
  // `runAgent` never rejects. Only a run that has finished replaces the interrupts.
  if (!resume || agent.pendingInterrupts !== pendingInterrupts) return
  agent.setMessages(before)
  throw new Error('clarify-kit: the run that answered the interrupts has failed.')
}

/** Answers the held call, upon which CopilotKit runs the agent by itself. It passes over calls that have a result. */
export function resumeRun(agent: CopilotAgent, heldId: string, respond: Respond, delivery: Delivery) {
  const { threadId, pendingInterrupts = [] } = agent
  const { resume, messages: added } = additionsFor(agent, delivery)
  const passedOver = [heldId, ...pendingInterrupts.map((interrupt) => callIdOf(agent, interrupt))]
  for (const [id, result] of Object.entries(delivery.results)) {
    if (!passedOver.includes(id)) agent.addMessage(toolMessage(id, result))
  }
  // That run gets its `resume` only after the check which would refuse it for having none.
  agent.pendingInterrupts = []
  // Added any sooner, a message would make CopilotKit drop the result of a call that it has restored after a reload.
  const { unsubscribe } = agent.subscribe({
    onRunInitialized({ messages, input }: { messages: readonly CopilotMessage[]; input: { resume?: ResumeEntry[] } }) {
      if (agent.threadId !== threadId) return
      unsubscribe()
      if (resume) input.resume = resume
      return { messages: [...messages, ...added] }
    },
  })
  respond(delivery.results[heldId])
}
