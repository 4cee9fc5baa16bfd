import { useState, type FormEvent } from 'react'
import { focusComposer } from '../focusComposer'

/** A form with a text input, since the browser does not submit one on the Enter that confirms an IME's text. */
export function Composer({
  placeholder = 'Try “book a room”',
  onSend,
  onStop,
}: {
  placeholder?: string
  onSend: (text: string) => void
  /** Given while there is a response to stop. */
  onStop?: () => void
}) {
  const [text, setText] = useState('')

  function submit(event: FormEvent) {
    event.preventDefault()
    onSend(text)
    setText('')
    focusComposer()
  }

  function stop() {
    focusComposer()
    onStop?.()
  }

  return (
    <form className="composer" onSubmit={submit}>
      <input
        aria-label="Message"
        placeholder={placeholder}
        autoComplete="off"
        autoFocus
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {onStop && (
        <button type="button" className="stop" onClick={stop}>
          Stop
        </button>
      )}
      <button disabled={!text.trim()}>Send</button>
    </form>
  )
}
