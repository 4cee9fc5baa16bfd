import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession } from 'clarify-kit'
import { restoreSession, saveSession } from 'clarify-kit/core'
import 'clarify-kit/styles.css'

const STORAGE_KEY = 'saved-session'

const options = [
  { id: 'window', label: 'Window seat' },
  { id: 'aisle', label: 'Aisle seat' },
]

export function SavedSession() {
  const [draft, setDraft] = useState('')
  const session = useClarificationSession()
  const { store } = session

  useEffect(() => {
    const saved = sessionStorage.getItem(STORAGE_KEY)
    try {
      if (saved) restoreSession(store, saved)
    } catch (error) {
      console.warn(error) // It is broken, or from a newer release. The session still works.
    }
    return store.subscribe(() => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(saveSession(store))))
  }, [store])

  async function send(event: SyntheticEvent) {
    event.preventDefault()
    setDraft('')
    await session.reply(draft)
  }

  return (
    <>
      <button onClick={() => session.ask({ text: 'Where would you like to sit?', options })}>Ask a question</button>
      <ClarifierTranscript session={session} />
      <form onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Type hmm, then reload the page"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
    </>
  )
}
