import { ClarifierTranscript } from 'clarify-kit'
import { Composer } from '../ai-sdk/Composer'
import { useAgent } from './useAgent'

export function AgentChat() {
  const { session, messages, send, askAgain } = useAgent()
  const askedAt = session.question ? session.transcript.findLast(({ from }) => from === 'kit')!.at : Infinity

  return (
    <main className="chat">
      <div className="messages agent" ref={(list) => list?.scrollTo(0, list.scrollHeight)}>
        <div className="log" role="log">
          {messages.map(({ role, text, received, asideAt = 0 }, index) => (
            <article key={index} data-role={role} data-aside={asideAt > askedAt || undefined}>
              <p>{text}</p>
              {received && <pre>{received}</pre>}
            </article>
          ))}
        </div>
        {session.question ? (
          <ClarifierTranscript session={session} />
        ) : (
          // It appears where Send was, under the second half of a double click.
          <button className="again" type="button" onClick={({ detail }) => detail < 2 && askAgain()}>
            Ask again
          </button>
        )}
      </div>
      <Composer placeholder="Try “1a 2c” or “your call”" onSend={send} />
    </main>
  )
}
