import { ArrowUp } from 'lucide-react'
import type { KeyboardEvent, RefObject, SyntheticEvent } from 'react'
import styles from './Composer.module.css'

interface ComposerProps {
  inputRef: RefObject<HTMLTextAreaElement | null>
  placeholder: string
  onSend: (text: string) => void
}

export function Composer({ inputRef, placeholder, onSend }: ComposerProps) {
  function submit(event: SyntheticEvent) {
    event.preventDefault()
    const input = inputRef.current
    const text = input?.value.trim()
    if (!input || !text) return
    input.value = ''
    onSend(text)
  }

  function onKeyDown(event: KeyboardEvent) {
    // This Enter confirms an IME's conversion. Safari has ended the composition by now, and says so only by keyCode.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return
    if (event.key === 'Enter' && !event.shiftKey) submit(event)
  }

  return (
    <form className={styles.composer} onSubmit={submit}>
      <textarea
        ref={inputRef}
        id="composer"
        rows={1}
        aria-label="Message"
        placeholder={placeholder}
        enterKeyHint="send"
        onKeyDown={onKeyDown}
      />
      <button aria-label="Send">
        <ArrowUp aria-hidden />
      </button>
    </form>
  )
}
