import { useState, type SyntheticEvent } from 'react'
import { ClarifierPrompt, OptionPills, useClarificationSession, type Option } from 'clarify-kit'
import 'clarify-kit/styles.css' // optional

// Replace this with a call to your own assistant.
async function askAssistant(text: string): Promise<{ answer: string; options?: Option[] }> {
  if (!/^book/i.test(text)) return { answer: `I got "${text}", but all I can do is book a room.` }
  return {
    answer: 'Three rooms are free.',
    options: [
      { id: 'maple', label: 'Maple room', sublabel: '4 seats' },
      { id: 'cedar', label: 'Cedar room', sublabel: '8 seats' },
      { id: 'birch', label: 'Birch room', sublabel: '20 seats' },
    ],
  }
}

export function Chat() {
  const [draft, setDraft] = useState('')
  const [lines, setLines] = useState<string[]>([])
  const print = (line: string) => setLines((earlier) => [...earlier, line])

  const session = useClarificationSession({
    // It runs for a click and for a typed pick.
    onSelect: (option) => print(`Assistant: ${option.label} is yours.`),
    // It gets whatever the session does not use. When your assistant needs a choice, show the options.
    async onForward(text) {
      const { answer, options } = await askAssistant(text)
      print(`Assistant: ${answer}`)
      if (options) session.ask({ options, request: text })
    },
  })

  function send(event: SyntheticEvent) {
    event.preventDefault()
    if (!draft.trim()) return
    print(`You: ${draft}`)
    setDraft('')
    // Every message goes to the session first.
    void session.reply(draft)
  }

  return (
    <>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      <ClarifierPrompt session={session} />
      <OptionPills session={session} />
      <form onSubmit={send}>
        <input
          aria-label="Message"
          placeholder={session.status === 'asking' ? 'Try: the 2nd one' : 'Try: book a room'}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
    </>
  )
}
