import { useStream } from '@langchain/react'
import { Transcript } from './Transcript'
import { useInterrupts } from './useInterrupts'

export function Chat({ threadId }: { threadId: string }) {
  const stream = useStream({ apiUrl: 'http://localhost:2024', assistantId: 'agent', threadId })
  const bridge = useInterrupts(threadId, stream)
  return (
    <>
      <Transcript key={threadId} stream={stream} bridge={bridge} />
      {!!stream.error && (
        <p role="alert">
          That did not work. <button onClick={() => void stream.submit(null)}>Retry</button>
        </p>
      )}
      <form action={(form) => void bridge.send(form.get('message') as string)}>
        <input name="message" aria-label="Message" />
      </form>
    </>
  )
}
