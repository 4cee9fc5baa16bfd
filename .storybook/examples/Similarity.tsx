import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession, type Question } from 'clarify-kit'
import { createSimilarityResolver, type Embed } from 'clarify-kit/similarity'
import 'clarify-kit/styles.css'

const question: Question = {
  text: 'Which report shall I open?',
  options: [
    { id: 'spend', label: 'Cloud Spend' },
    { id: 'hiring', label: 'Hiring Plan' },
    { id: 'roadmap', label: 'Roadmap' },
  ],
}

// A stand-in, not a model: it only counts these words, with one dimension for each topic.
// In your app, `embed` calls an embedding model.
const topics = [
  /cloud|spend|aws|bill|invoice|cost/gi,
  /hiring|recruit|candidate|job|staff/gi,
  /roadmap|future|milestone/gi,
]
const embed: Embed = async (texts) =>
  texts.map((text) => [...topics.map((topic) => text.match(topic)?.length ?? 0), 0.1])

// Make it once, outside any component, since it keeps the options' vectors.
const resolver = createSimilarityResolver({ embed })

export function Similarity() {
  const [draft, setDraft] = useState('')
  const [result, setResult] = useState('')
  const session = useClarificationSession({
    onForward: (text) => setResult(`For your assistant: ${text}`),
    resolver,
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
      <p>A list of keywords stands in for the embedding model here.</p>
      <ClarifierTranscript session={session} />
      <form onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Try: the one with our AWS bill"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      {result && <aside>{result}</aside>}
    </>
  )
}
