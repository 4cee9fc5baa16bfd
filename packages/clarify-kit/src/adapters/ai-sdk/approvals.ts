import type { DynamicToolUIPart, ToolUIPart, UIMessage } from 'ai'
import { detailsOf } from '../../bridge/approvals'
import { denialWith, reasonFor } from '../tool-call/denials'

export type ToolPart = ToolUIPart | DynamicToolUIPart

/** Whether a person is or was asked. From ai 7 on, a server may decide by itself. */
export const hasApproval = (part: UIMessage['parts'][number]): part is ToolPart =>
  'approval' in part && !!part.approval && !Object(part.approval).isAutomatic

export function approvalIn(part: ToolPart) {
  const { approved, reason } = part.approval!
  const source = part.type === 'dynamic-tool' ? part.toolName : part.type.slice('tool-'.length)
  const decided = approved ? { status: 'allowed', always: false } : denialWith(reason)
  return {
    approval: { source, details: detailsOf(part.input) },
    result: part.state === 'approval-requested' ? undefined : decided,
  }
}

/** A denial is complete at once, so the chat can go on even if the request that tells of it fails. */
export function decided(part: ToolPart, result: { status?: string }): ToolPart {
  const approved = result.status === 'allowed'
  const approval = { ...part.approval, approved, ...(!approved && { reason: reasonFor(result) }) }
  return { ...part, state: approved ? 'approval-responded' : 'output-denied', approval } as ToolPart
}

/** After a user message no tool runs any more, and a call that a failed request left with no result breaks the chat. */
export function withoutUnrun<M extends UIMessage>(messages: readonly M[]): M[] {
  const isUnrun = (part: M['parts'][number]): part is ToolPart =>
    hasApproval(part) && part.state === 'approval-responded'
  const ended = (part: ToolPart) =>
    part.approval!.approved
      ? { ...part, state: 'output-error', errorText: 'The call was interrupted, and may not have run.' }
      : { ...part, state: 'output-denied' }
  return messages.map((message) =>
    message.parts.some(isUnrun)
      ? { ...message, parts: message.parts.map((part) => (isUnrun(part) ? ended(part) : part)) }
      : message,
  )
}
