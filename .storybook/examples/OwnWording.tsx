import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession, type Question } from 'clarify-kit'
import { en, extendLocale } from 'clarify-kit/core'
import 'clarify-kit/styles.css'

// Make it once, outside any component.
const locale = extendLocale(en, {
  prompts: { which: 'Which server did you have in mind?', hesitationLead: 'Take your time.' },
  words: { choose: ['spin up'], exit: ['bail out'] },
})

const question: Question = {
  options: [
    { id: 'staging', label: 'Staging' },
    { id: 'preview', label: 'Preview' },
  ],
}

export function OwnWording() {
  const [draft, setDraft] = useState('')
  const [result, setResult] = useState('')
  const session = useClarificationSession({
    onForward: (text) => setResult(`For your assistant: ${text}`),
    locale,
    onSelect: (option) => setResult(`Picked: ${option.label}`),
  })
  const { ask, reply } = session

  useEffect(() => {
    ask(question)
  }, [ask])

  function send(event: SyntheticEvent) {
    event.preventDefault()
    setDraft('')
    void reply(draft)
  }

  return (
    <>
      <ClarifierTranscript session={session} />
      <form onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Try: spin up staging"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      {result && <aside>{result}</aside>}
    </>
  )
}
