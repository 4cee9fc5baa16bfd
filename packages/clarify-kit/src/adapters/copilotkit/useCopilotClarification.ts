import * as React from 'react'
import type { BridgeLinesProps } from '../../bridge/react/BridgeLines'
import { useBridge } from '../../bridge/react/useBridge'
import type { ClarificationSession } from '../../react/useClarificationSession'
import type { ClarificationConfig } from '../../session/types'
import { callsIn, executingIn } from './calls'
import { resumeRun, startRun } from './deliver'
import { memoryOf } from './memory'
import { useTool, type CopilotTool } from './tool'
import type { CopilotAgent, CopilotContext, CopilotView, Respond } from './types'

/**
 * Lets a CopilotKit agent ask with the `clarify` tool. Call it in the `chatView` of a v2 `CopilotChat`, with the agent
 * of `useAgent`, what `useCopilotKit` returns, and that view's props. Give `tool` to `useHumanInTheLoop`, and
 * `viewProps` to `CopilotChatView`.
 */
export function useCopilotClarification<View extends CopilotView>(
  { agent, context, props }: { agent: CopilotAgent; context: CopilotContext; props: View },
  { Pills, ...config }: ClarificationConfig & Pick<BridgeLinesProps, 'Pills'> = {},
): { tool: CopilotTool; viewProps: View; session: ClarificationSession } {
  const memory = memoryOf(agent)
  const [answerableId, setAnswerableId] = React.useState<string>()
  const onHeld = React.useCallback(
    (callId: string, respond: Respond) => {
      memory.addResponder(respond)
      setAnswerableId(callId)
    },
    [memory],
  )
  const executingId = executingIn(agent.messages, context.executingToolCallIds)
  const heldId = executingId === answerableId ? executingId : undefined

  const { session, send, linesAt, pendingLines } = useBridge(
    agent.threadId,
    {
      calls: callsIn(agent.messages, !!heldId),
      busy: agent.isRunning || props.isConnecting || executingId !== heldId,
      deliver: (delivery) =>
        heldId ? resumeRun(agent, heldId, memory.respond, delivery) : startRun(agent, context, delivery.text!),
    },
    { ...config, store: memory.storeFor(agent.threadId) },
  )

  const messages = React.useMemo(() => {
    const pending = pendingLines.map(({ key, from, text }) => {
      return { id: key, role: from === 'person' ? 'user' : 'assistant', content: text }
    })
    return pending.length ? [...(props.messages ?? []), ...pending] : props.messages
  }, [props.messages, pendingLines])

  // Only CopilotKit can send attachments. They stay in the composer for as long as a call waits.
  const isCopilotKits = !props.onSubmitMessage || (props.attachments?.length && !heldId)
  const onSubmitMessage = isCopilotKits ? props.onSubmitMessage : send

  const tool = useTool({ session, linesAt, Pills, onHeld })
  return { tool, session, viewProps: { ...props, messages, onSubmitMessage } }
}
