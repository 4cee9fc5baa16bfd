import * as React from 'react'
import type { BridgeLinesProps } from '../../bridge/react/BridgeLines'
import { TOOL_NAME } from '../../bridge/contract'
import { useBridge } from '../../bridge/react/useBridge'
import { savingInTab } from '../../bridge/tab'
import type { ClarifyToolOptions } from '../../bridge/tool'
import type { ClarificationSession } from '../../react/useClarificationSession'
import type { ClarificationConfig } from '../../session/types'
import { callsIn, executingIn } from './calls'
import { noteIdOf, resumeRun, startRun } from './deliver'
import { approvalsIn } from './interrupts'
import { memoryOf } from './memory'
import { useTool, type CopilotTool } from './tool'
import type { CopilotAgent, CopilotContext, CopilotMessage, CopilotView, Respond } from './types'

/** Only on screen: a `clarify` call in whose place CopilotKit shows the lines of an interrupt. */
const placeholderFor = (id: string): CopilotMessage => ({
  id,
  role: 'assistant',
  toolCalls: [{ id, function: { name: TOOL_NAME, arguments: '{}' } }],
})

function useHostShowsInterrupt({ copilotkit }: CopilotContext) {
  const subscribe = React.useCallback(
    (onInterruptElementChanged: () => void) => copilotkit.subscribe({ onInterruptElementChanged }).unsubscribe,
    [copilotkit],
  )
  const isShown = () => !!copilotkit.interruptElement
  return React.useSyncExternalStore(subscribe, isShown, isShown)
}

/**
 * Lets a CopilotKit agent ask with the `clarify` tool, and asks its interrupts as approvals.
 * Call it in the `chatView` of a v2 `CopilotChat`, with the agent
 * of `useAgent`, what `useCopilotKit` returns, and that view's props. Give `tool` to `useHumanInTheLoop`, and
 * `viewProps` to `CopilotChatView`.
 */
export function useCopilotClarification<View extends CopilotView>(
  { agent, context, props }: { agent: CopilotAgent; context: CopilotContext; props: View },
  { Pills, cues, ...config }: ClarificationConfig & ClarifyToolOptions & Pick<BridgeLinesProps, 'Pills'> = {},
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

  const approvals = useHostShowsInterrupt(context) || agent.isRunning ? [] : approvalsIn(agent)
  for (const { id } of approvals) if (!memory.places.has(id)) memory.places.set(id, agent.messages.at(-1)?.id)

  const { session, send, linesAt, pendingLines } = useBridge(
    agent.threadId,
    savingInTab(agent.threadId, {
      calls: [...callsIn(agent.messages, !!heldId), ...approvals],
      busy: agent.isRunning || props.isConnecting || executingId !== heldId,
      deliver: (delivery) =>
        heldId ? resumeRun(agent, heldId, memory.respond, delivery) : startRun(agent, context, delivery),
    }),
    { ...config, store: memory.storeFor(agent.threadId) },
  )

  const messages = React.useMemo(() => {
    const pending = pendingLines.map(({ key, from, text }) => {
      return { id: key, role: from === 'person' ? 'user' : 'assistant', content: text }
    })
    const asked = [...memory.places].filter(([id]) => linesAt(id).length)
    const askedAfter = (messageId?: string) => asked.flatMap(([id, at]) => (at === messageId ? placeholderFor(id) : []))
    // The words of a denial are among its lines already.
    const isRepeated = (messageId: string) => asked.some(([id]) => messageId === noteIdOf(id))
    const shown = (props.messages ?? []).flatMap((it) => [...(isRepeated(it.id) ? [] : [it]), ...askedAfter(it.id)])
    return [...askedAfter(), ...shown, ...pending]
  }, [props.messages, pendingLines, linesAt, memory])

  // Only CopilotKit can send attachments. They stay in the composer for as long as a call waits.
  const isCopilotKits =
    !props.onSubmitMessage || (props.attachments?.length && !heldId && !agent.pendingInterrupts?.length)
  const onSubmitMessage = isCopilotKits ? props.onSubmitMessage : send

  const tool = useTool({ session, linesAt, Pills, onHeld }, { cues })
  return { tool, session, viewProps: { ...props, messages, onSubmitMessage } }
}
