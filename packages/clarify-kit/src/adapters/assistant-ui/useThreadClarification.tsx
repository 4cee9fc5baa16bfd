import { useAui, useAuiState, useInlineRender } from '@assistant-ui/react'
import { useContext, useEffect, useMemo, useState, type ComponentType, type SyntheticEvent } from 'react'
import { TOOL_NAME } from '../../bridge/contract'
import { BridgeLines } from '../../bridge/react/BridgeLines'
import { useBridge, type BridgeConfig, type UseBridgeResult } from '../../bridge/react/useBridge'
import { OptionPills } from '../../react/OptionPills'
import type { ClarificationSession } from '../../react/useClarificationSession'
import type { AskedQuestion } from '../../session/types'
import { ShowsLines } from './shows-lines'
import { callsIn, deliver, save, type ThreadCall } from './thread'

/** The config of `useClarificationSession`, and how a call looks. */
export interface ThreadClarificationConfig extends BridgeConfig {
  /** Shows a call's list in its message. Default `OptionPills`. */
  Pills?: ComponentType<{ session: ClarificationSession; question: AskedQuestion }>
}

/** What `useThreadClarification` returns. */
export interface ThreadClarification {
  /** For `<ClarifierPrompt>`. */
  session: ClarificationSession
  /** Lets the session read the composer's text first. It is both the composer's `onSubmit` and its button's `onClick`. */
  onSend: (event: SyntheticEvent) => void
  /** For `<ClarifierMessage>`. */
  transcript: Pick<UseBridgeResult, 'session' | 'linesAt' | 'linesIn' | 'pendingLines'> &
    Pick<ThreadClarificationConfig, 'Pills'> & { requests: readonly ThreadCall[]; setShown: (isShown: boolean) => void }
}

/**
 * Joins an assistant-ui thread to a session, and registers the tool UI of the `clarify` tool.
 * Call it once, below `AssistantRuntimeProvider`.
 */
export function useThreadClarification({
  Pills = OptionPills,
  ...config
}: ThreadClarificationConfig = {}): ThreadClarification {
  const aui = useAui()
  const threadId = useAuiState(({ threads }) => threads.mainThreadId)
  const messages = useAuiState(({ thread }) => thread.messages)
  const isRunning = useAuiState(({ thread }) => thread.isRunning)
  const isLoading = useAuiState(({ thread }) => thread.isLoading)
  const calls = useMemo(() => callsIn(messages), [messages])
  const { session, send, questionsOf, linesAt, linesIn, pendingLines } = useBridge(
    threadId,
    {
      calls,
      busy: isRunning || isLoading,
      takesCorrections: true,
      messageIds: messages.map(({ id }) => id),
      deliver: (delivery) => deliver(aui, delivery),
      save: (callId, saved) =>
        save(
          aui,
          calls.find(({ id }) => id === callId)!,
          saved,
        ),
    },
    config,
  )

  const ToolUI = useInlineRender(function ToolUI({ toolCallId }) {
    const showsLines = useContext(ShowsLines)
    const messageId = useAuiState(({ message }) => message.id)
    const call = calls.find((call) => call.messageId === messageId && call.toolCallId === toolCallId)
    if (!call || (showsLines && call.asks)) return null
    if (showsLines) return <BridgeLines session={session} lines={linesAt(call.id)} Pills={Pills} />
    return questionsOf(call.id).map((question) => <Pills key={question.id} session={session} question={question} />)
  })
  // `ClarifierMessage` shows a request beside its tool's own UI. Without it, the request has to be that UI.
  const [isShown, setShown] = useState(false)
  const requests = calls.filter(({ asks }) => asks)
  const names = [...new Set([TOOL_NAME, ...(isShown ? [] : requests.map(({ toolName }) => toolName))])].join('\n')
  useEffect(() => {
    const stops = names.split('\n').map((name) => aui.tools.setToolUI(name, ToolUI, { standalone: true }))
    return () => stops.forEach((stop) => stop())
  }, [aui, ToolUI, names])

  function onSend(event: SyntheticEvent) {
    const composer = aui.thread.composer()
    const { text, attachments, quote, canSend } = composer.getState()
    // With nothing to read, or with more than text, the composer sends as it always does.
    if (!canSend || isRunning || !text.trim() || attachments.length || quote) return
    event.preventDefault()
    composer.setText('')
    void send(text)
  }

  return { session, onSend, transcript: { session, Pills, linesAt, linesIn, pendingLines, requests, setShown } }
}
