import { AuiIf, ComposerPrimitive, MessagePrimitive, ThreadPrimitive } from '@assistant-ui/react'
import { ClarifierMessage, useThreadClarification } from 'clarify-kit/assistant-ui'
import { focusComposer } from '../focusComposer'
import { Status } from '../Status'
import { useStatus } from './useStatus'

/** By default an empty text part shows a dot, and `Status` is this page's busy sign. */
const parts = { Text: ({ text }: { text: string }) => text && <p>{text}</p> }

export function Thread() {
  const { transcript, onSend } = useThreadClarification()

  return (
    <ThreadPrimitive.Root className="chat thread" role="main">
      <ThreadPrimitive.Viewport className="messages" role="log">
        <ThreadPrimitive.Messages>
          {({ message }) => (
            <ClarifierMessage transcript={transcript}>
              <MessagePrimitive.Root data-role={message.role}>
                <MessagePrimitive.Parts components={parts} />
              </MessagePrimitive.Root>
            </ClarifierMessage>
          )}
        </ThreadPrimitive.Messages>
        <Status {...useStatus()} />
      </ThreadPrimitive.Viewport>
      <ComposerPrimitive.Root className="composer" onSubmit={onSend}>
        <ComposerPrimitive.Input aria-label="Message" placeholder="Try “book a room”" autoFocus />
        <AuiIf condition={({ thread }) => thread.isRunning}>
          <ComposerPrimitive.Cancel className="stop" onClick={focusComposer}>
            Stop
          </ComposerPrimitive.Cancel>
        </AuiIf>
        <ComposerPrimitive.Send onClick={onSend}>Send</ComposerPrimitive.Send>
      </ComposerPrimitive.Root>
    </ThreadPrimitive.Root>
  )
}
