import { decisionIn, detailsOf } from '../../bridge/approvals'
import type { AgentCall, Delivery } from '../../bridge/types'
import { reasonFor } from '../tool-call/denials'

/** One of a stream's `interrupts`. */
interface Interrupt {
  id?: string
  value?: unknown
}

interface Action {
  name: string
  args: unknown
  description?: string
}

/** LangChain's human-in-the-loop middleware sends a batch of actions, or in its `per_call` mode one `tool_approval`. */
interface Value {
  type?: string
  actionRequests?: Action[]
  reviewConfigs?: { actionName: string; allowedDecisions: string[] }[]
}

/** The actions that an interrupt wants approved. None if it is of another kind, or if one cannot be both approved and denied. */
function actionsIn({ id, value }: Interrupt) {
  const { type, actionRequests, reviewConfigs }: Value = Object(value)
  const actions = (type === 'tool_approval' ? [value as Action] : (actionRequests ?? [])).map((action, place) => ({
    ...action,
    // The first has the id of its interrupt, as a question has.
    callId: place ? `${id}:${place}` : id!,
    decisions: reviewConfigs?.find(({ actionName }) => actionName === action.name)?.allowedDecisions,
  }))
  const takesBoth = (decisions: string[]) =>
    decisions.includes('approve') && (decisions.includes('reject') || decisions.includes('respond'))
  return actions.every(({ decisions }) => !decisions || takesBoth(decisions)) ? actions : []
}

/**
 * A LangGraph stream's interrupts as calls for the bridge: a question for each that has `options` or a field, and an approval for
 * each action of LangChain's human-in-the-loop middleware. Other interrupts are left out.
 */
export function callsFromLangGraph(interrupts: readonly Interrupt[]): AgentCall[] {
  return interrupts.flatMap(({ id, value }): AgentCall[] => {
    if (!id) return []
    if (Object(value).options || Object(value).input?.kind) return [{ id, input: value }]
    return actionsIn({ id, value }).map(({ callId, name, args, description }) => {
      // The default description is English, and only repeats the name and the input.
      const text = description?.includes(`\n\nTool: ${name}\nArgs: `) ? undefined : description
      return { id: callId, approval: { text, source: name, details: detailsOf(args) } }
    })
  })
}

/** What resumes those interrupts with a delivery: each one's answer by its id, and the messages to add. */
export function resumeForLangGraph(interrupts: readonly Interrupt[], { results, text }: Delivery) {
  const resume: Record<string, unknown> = {}
  for (const { id, value } of interrupts) {
    if (!id || !results[id]) continue
    const decisions = actionsIn({ id, value }).map(({ callId, decisions }) => {
      if (decisionIn(results[callId]).allowed) return { type: 'approve' }
      const message = reasonFor(results[callId] ?? {})
      return { type: decisions?.includes('respond') && !decisions.includes('reject') ? 'respond' : 'reject', message }
    })
    resume[id] = Object(value).actionRequests ? { decisions } : (decisions[0] ?? results[id])
  }
  return { resume, messages: text ? [{ type: 'human', content: text }] : [] }
}
