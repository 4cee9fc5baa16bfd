import { useState } from 'react'

/** A form, so that the browser itself leaves an IME's Enter alone. */
export function Composer({ onSend }: { onSend: (text: string) => unknown }) {
  const [text, setText] = useState('')
  return (
    <form
      className="row"
      lang="en"
      onSubmit={(event) => {
        event.preventDefault()
        if (text.trim()) onSend(text)
        setText('')
      }}
    >
      <input
        aria-label="Message"
        placeholder="Type a reply"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button className="action">Send</button>
    </form>
  )
}
