import { useEffect, useState, type SyntheticEvent } from 'react'
import { OptionPills, useClarificationSession } from 'clarify-kit'
import { optionsFromMarkdown } from 'clarify-kit/markdown'
import 'clarify-kit/styles.css'

const sample = `I see two ways to store it:

1. **SQLite** (Recommended) – one file, no server
2. **Postgres** – takes many writers

Which do you prefer?`

export function MarkdownChoices() {
  const [message, setMessage] = useState(sample)
  const [draft, setDraft] = useState('')
  const [result, setResult] = useState('')
  // A pick is not forwarded, so send its label to the model yourself.
  const session = useClarificationSession({
    onForward: (text) => setResult(`For your assistant: ${text}`),
    onSelect: (option) => setResult(`Picked: ${option.label}`),
  })
  const { ask, dismiss, reply } = session

  // In an app, do this when the assistant's message has finished streaming.
  useEffect(() => {
    const question = optionsFromMarkdown(message)
    if (question) ask(question)
    else dismiss()
  }, [message, ask, dismiss])

  function send(event: SyntheticEvent) {
    event.preventDefault()
    setDraft('')
    void reply(draft)
  }

  return (
    <>
      <label>
        The assistant’s message
        <textarea rows={6} value={message} onChange={(event) => setMessage(event.target.value)} />
      </label>
      <OptionPills session={session} />
      <form onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Try: 2"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      {result && <aside>{result}</aside>}
    </>
  )
}
