import { useState, type SyntheticEvent } from 'react'
import { ClarifierPrompt, OptionPills, useClarificationSession, type Option, type Resolver } from 'clarify-kit'

export interface PanelProps {
  /** Sends text to the assistant, which may answer with options. */
  askAssistant: (text: string) => Promise<{ options?: Option[] }>
  onPick: (id: string) => void
  resolver?: Resolver
  now?: () => number
}

export function Panel({ askAssistant, onPick, resolver, now }: PanelProps) {
  const [draft, setDraft] = useState('')
  const session = useClarificationSession({
    onSelect: (option) => onPick(option.id),
    async onForward(text) {
      const { options } = await askAssistant(text)
      if (options) session.ask({ options })
    },
    resolver,
    now,
  })

  function send(event: SyntheticEvent) {
    event.preventDefault()
    setDraft('')
    void session.reply(draft)
  }

  return (
    <>
      <ClarifierPrompt session={session} />
      <OptionPills session={session} />
      <form onSubmit={send}>
        <input aria-label="Message" value={draft} onChange={(event) => setDraft(event.target.value)} />
      </form>
    </>
  )
}
