import { ComposerPrimitive, MessagePrimitive, ThreadPrimitive, useAuiState } from '@assistant-ui/react'
import { ClarifierMessage, useThreadClarification } from '..'
import { ClarifierPrompt } from '../../../react/ClarifierPrompt'

function Text({ text }) {
  const role = useAuiState(({ message }) => message.role)
  return text && <p data-line={role === 'user' ? 'person' : 'kit'}>{text}</p>
}

const components = { Text }

/** It renders the thread's own messages and a prompt, or with `showsLines` the whole transcript. */
export function Thread({ config, showsLines }) {
  const { session, transcript, onSend } = useThreadClarification(config)
  const busy = useAuiState(({ thread }) => thread.isRunning || thread.isLoading)
  const parts = <MessagePrimitive.Parts components={components} />
  return (
    <ThreadPrimitive.Root data-testid="chat" aria-busy={busy}>
      <ThreadPrimitive.Messages>
        {() => (showsLines ? <ClarifierMessage transcript={transcript}>{parts}</ClarifierMessage> : parts)}
      </ThreadPrimitive.Messages>
      {!showsLines && <ClarifierPrompt session={session} />}
      <ComposerPrimitive.Root onSubmit={onSend}>
        <ComposerPrimitive.Input />
        <ComposerPrimitive.Send onClick={onSend}>Send</ComposerPrimitive.Send>
      </ComposerPrimitive.Root>
    </ThreadPrimitive.Root>
  )
}
