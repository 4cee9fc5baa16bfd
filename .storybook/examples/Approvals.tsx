import { useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession } from 'clarify-kit'
import 'clarify-kit/styles.css'

const request = {
  source: 'Build agent',
  text: 'Run this command?',
  details: 'rm -rf node_modules dist && npm install --no-audit --no-fund && npm run build -- --mode production',
  always: true,
}

export function Approvals() {
  const [draft, setDraft] = useState('')
  const [decision, setDecision] = useState('none yet')
  const session = useClarificationSession()

  async function run() {
    setDecision(JSON.stringify(await session.askApproval(request)))
  }

  async function submit(event: SyntheticEvent) {
    event.preventDefault()
    setDraft('')
    await session.reply(draft)
  }

  return (
    <>
      <button onClick={run}>Start the agent</button>
      <ClarifierTranscript session={session} />
      <form onSubmit={submit}>
        <input
          aria-label="Message"
          placeholder="Try: no, use pnpm instead"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      <dl>
        <dt>decision</dt>
        <dd>{decision}</dd>
      </dl>
    </>
  )
}
