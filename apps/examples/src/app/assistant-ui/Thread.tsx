import { ComposerPrimitive, ErrorPrimitive, MessagePrimitive, ThreadPrimitive } from '@assistant-ui/react'
import { ClarifierPrompt } from 'clarify-kit'
import { useThreadClarification } from 'clarify-kit/assistant-ui'

export function Thread() {
  const { session, onSend } = useThreadClarification()

  return (
    <ThreadPrimitive.Root className="chat" role="main">
      <ThreadPrimitive.Viewport className="messages">
        <ThreadPrimitive.Messages>
          {({ message }) => (
            <MessagePrimitive.Root data-role={message.role}>
              <MessagePrimitive.Parts />
              <MessagePrimitive.Error>
                <ErrorPrimitive.Message role="alert" />
              </MessagePrimitive.Error>
            </MessagePrimitive.Root>
          )}
        </ThreadPrimitive.Messages>
      </ThreadPrimitive.Viewport>
      <ClarifierPrompt session={session} />
      <ComposerPrimitive.Root className="composer" onSubmit={onSend}>
        <ComposerPrimitive.Input aria-label="Message" placeholder="Try “book a room”" autoFocus />
        <ComposerPrimitive.Send onClick={onSend}>Send</ComposerPrimitive.Send>
      </ComposerPrimitive.Root>
    </ThreadPrimitive.Root>
  )
}
