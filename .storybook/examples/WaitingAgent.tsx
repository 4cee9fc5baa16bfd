import { Fragment, useState, type SyntheticEvent } from 'react'
import type { ClarifyToolInput, Delivery } from 'clarify-kit/bridge'
import { BridgeLines, useBridge } from 'clarify-kit/bridge/react'
import 'clarify-kit/styles.css'

/** A message with an `input` is a call: the agent waits until it has its result. */
type Message = { text?: string; input?: ClarifyToolInput }

const whichRoom: ClarifyToolInput = {
  question: 'Which room shall I book?',
  options: [
    { id: 'maple', label: 'Maple room' },
    { id: 'cedar', label: 'Cedar room' },
  ],
}

// A script in place of a real agent. In your app, resume yours with the results and the text.
function resumeAgent({ results, text }: Delivery): Message[] {
  const [result] = Object.values(results)
  const typed = text ? [{ text: `You: ${text}` }] : []
  if (result?.status === 'picked') return [...typed, { text: `Agent: ${result.options[0]?.label} is booked.` }]
  if (result?.status === 'cancelled') return [...typed, { text: 'Agent: All right, no room.' }]
  return [...typed, { text: 'Agent: All I can do is book a room.' }, { input: whichRoom }]
}

export function WaitingAgent() {
  const [draft, setDraft] = useState('')
  const [messages, setMessages] = useState<Message[]>([{ input: whichRoom }])
  const [deliveries, setDeliveries] = useState<Delivery[]>([])
  const thread = messages.map((message, index) => ({ id: `message-${index}`, ...message }))

  const { session, send, linesAt, pendingLines } = useBridge('thread-1', {
    calls: thread.filter(({ input }) => input),
    messageIds: thread.map(({ id }) => id),
    deliver(delivery) {
      setDeliveries((earlier) => [...earlier, delivery])
      setMessages((earlier) => [...earlier, ...resumeAgent(delivery)])
    },
  })

  async function submit(event: SyntheticEvent) {
    event.preventDefault()
    setDraft('')
    await send(draft)
  }

  return (
    <>
      <div role="log" aria-label="Chat" style={{ display: 'grid', gap: 8 }}>
        {thread.map(({ id, text }) => (
          <Fragment key={id}>
            {text && <p>{text}</p>}
            <BridgeLines session={session} lines={linesAt(id)} />
          </Fragment>
        ))}
        <BridgeLines session={session} lines={pendingLines} />
      </div>
      <form onSubmit={submit}>
        <input
          aria-label="Message"
          placeholder="Try: the 2nd one"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      <dl>
        <dt>times resumed</dt>
        <dd>{deliveries.length}</dd>
        <dt>last delivery</dt>
        <dd>{JSON.stringify(deliveries.at(-1)) ?? 'none yet'}</dd>
      </dl>
    </>
  )
}
