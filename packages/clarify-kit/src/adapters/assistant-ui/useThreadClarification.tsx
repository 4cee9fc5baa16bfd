import { useAui, useAuiState, useInlineRender } from '@assistant-ui/react'
import { useEffect, useMemo, type ComponentType, type SyntheticEvent } from 'react'
import { OptionPills } from '../../react/OptionPills'
import type { ClarificationSession } from '../../react/useClarificationSession'
import type { AskedQuestion } from '../../session/types'
import { TOOL_NAME } from '../../bridge/contract'
import type { Transcript } from '../tool-call/transcript'
import { useToolCalls, type ToolCallConfig } from '../tool-call/useToolCalls'
import { callsIn, deliver } from './thread'

/** The config of `useClarificationSession`, and how a call looks. */
export interface ThreadClarificationConfig extends ToolCallConfig {
  /** Shows a call's list in its message. Default `OptionPills`. */
  Pills?: ComponentType<{ session: ClarificationSession; question: AskedQuestion }>
}

/** What `useThreadClarification` returns. */
export interface ThreadClarification {
  /** For `<ClarifierPrompt>`. */
  session: ClarificationSession
  /** Lets the session read the composer's text first. It is both the composer's `onSubmit` and its button's `onClick`. */
  onSend: (event: SyntheticEvent) => void
}

function useTranscript() {
  const aui = useAui()
  const messages = useAuiState(({ thread }) => thread.messages)
  const busy = useAuiState(({ thread }) => thread.isRunning)
  const calls = useMemo(() => callsIn(messages), [messages])
  return { calls, busy, deliver: (results, text) => deliver(aui, results, text) } satisfies Transcript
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
  const isLoading = useAuiState(({ thread }) => thread.isLoading)
  const transcript = useTranscript()
  const { session, questionsFor } = useToolCalls(threadId, isLoading ? null : transcript, config)

  const ToolUI = useInlineRender(function ToolUI({ toolCallId }) {
    const messageId = useAuiState(({ message }) => message.id)
    const questions = questionsFor(
      transcript.calls.find((call) => call.messageId === messageId && call.toolCallId === toolCallId),
    )
    return questions.map((question) => <Pills key={question.id} session={session} question={question} />)
  })
  useEffect(() => aui.tools.setToolUI(TOOL_NAME, ToolUI, { standalone: true }), [aui, ToolUI])

  function onSend(event: SyntheticEvent) {
    const composer = aui.thread.composer()
    const { text, attachments, quote, canSend } = composer.getState()
    // With nothing to read, or with more than text, the composer sends as it always does.
    if (!canSend || transcript.busy || !text.trim() || attachments.length || quote) return
    event.preventDefault()
    composer.setText('')
    void session.reply(text)
  }

  return { session, onSend }
}
