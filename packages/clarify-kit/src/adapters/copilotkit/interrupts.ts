import { decisionIn, detailsOf } from '../../bridge/approvals'
import type { ClarifyToolOutput } from '../../bridge/contract'
import type { AgentCall } from '../../bridge/types'
import { unquoted } from '../../bridge/json'
import type { CopilotAgent, Interrupt, ResumeEntry } from './types'

const callIds = new WeakMap<Interrupt, string>()

/** An agent may use an interrupt's id again in a later run, so this also names the message at which its run ended. */
export function callIdOf({ messages }: CopilotAgent, interrupt: Interrupt) {
  if (!callIds.has(interrupt)) callIds.set(interrupt, `interrupt:${messages.at(-1)?.id}:${interrupt.id}`)
  return callIds.get(interrupt)!
}

/** The payloads that say yes and no, if an interrupt asks for no more than that. */
function payloadsOf({ reason, toolCallId, responseSchema: schema }: Interrupt) {
  if (schema ? schema.type === 'boolean' : reason === 'confirmation' && !toolCallId) return { yes: true, no: false }
  // With no schema, an agent may take any payload for a yes. So a no has none.
  if (!schema) return toolCallId && reason !== 'input_required' ? { yes: { approved: true } } : undefined
  const isEnough = schema.properties?.approved && (schema.required ?? []).every((name) => name === 'approved')
  return isEnough ? { yes: { approved: true }, no: { approved: false } } : undefined
}

/** The open interrupts as approvals. They can only be resumed together, so none is asked if one is of another kind. */
export function approvalsIn(agent: CopilotAgent): AgentCall[] {
  const { messages, pendingInterrupts = [] } = agent
  if (!pendingInterrupts.every(payloadsOf)) return []
  return pendingInterrupts.map((interrupt) => {
    const { message, toolCallId, expiresAt = '' } = interrupt
    const tool = messages.flatMap(({ toolCalls = [] }) => toolCalls).findLast(({ id }) => id === toolCallId)?.function
    const details = tool && detailsOf(unquoted(tool.arguments))
    const approval = { text: message, source: tool?.name, details, expiresAt: Date.parse(expiresAt) || undefined }
    return { id: callIdOf(agent, interrupt), approval }
  })
}

/** An interrupt that nobody has answered is cancelled, since a run must address them all. */
export function entryFor(interrupt: Interrupt, result: ClarifyToolOutput | undefined): ResumeEntry {
  const { yes, no } = payloadsOf(interrupt) ?? {}
  const payload = decisionIn(result).allowed ? yes : result?.status === 'denied' && !result.expired ? no : undefined
  return {
    interruptId: interrupt.id,
    ...(payload === undefined ? { status: 'cancelled' } : { status: 'resolved', payload }),
  }
}
