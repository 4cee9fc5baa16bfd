import { useStream } from '@langchain/langgraph-sdk/react'
import { Transcript } from '../Transcript'
import { useInterrupts } from '../useSdkInterrupts'

/** `Chat` on the SDK's own `useStream`. */
export function SdkChat({ threadId }) {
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
      <form action={(form) => void bridge.send(form.get('message'))}>
        <input name="message" aria-label="Message" />
      </form>
    </>
  )
}
