import { useClarificationSession, type TranscriptLine } from 'clarify-kit'
import { useRef, useState } from 'react'
import { complaintForm, loadOrders, pickupQuestion } from './shop'

const GREETING: TranscriptLine = { at: 0, from: 'kit', text: 'Hello! What can I help you with?' }

export function useSupport() {
  // The session's transcript has all that the customer types, so only the bot's own words are kept here.
  const [said, setSaid] = useState([GREETING])
  const [lookup, setLookup] = useState<{ text: string; hasFailed?: boolean }>()
  const latest = useRef(0)
  const isLeaving = useRef(false)

  const session = useClarificationSession({
    loadOptions: loadOrders,
    // What fits no option goes to `onForward` at once, in place of a re-ask.
    unread: 'forward',
    // This sees every turn, so "human" is heard even in a sentence that also answers a question.
    onOutcome({ kind, text, rest }) {
      const wantsHuman = /\b(human|person|agent)\b/i.test(text)
      isLeaving.current = wantsHuman || (kind === 'exit' && !rest)
      latest.current++
      setLookup(undefined)
      if (!wantsHuman) return
      session.dismiss()
      say('I am passing you to a colleague, who can read this chat.')
    },
    // A form that ends early gives its notes back, which must not start another.
    onForward: (text) => isLeaving.current || answer(text),
    onSelect: (slot) => say(`Your pickup is booked: ${slot.label}.`),
  })

  function say(text: string) {
    const at = session.store.stamp()
    setSaid((earlier) => [...earlier, { at, from: 'kit', text }])
  }

  /** Stands in for your own assistant. */
  function answer(text: string) {
    const { status } = session.store.getState()
    if (/\b(pick ?up|collect)/i.test(text)) session.ask(pickupQuestion())
    else if (/^(thanks|thank you|bye)\W*$/i.test(text)) say('You are welcome.')
    else if (status !== 'idle' && status !== 'selected') say('Noted. For a person, type “human”.')
    else void takeComplaint(lookup ? `${lookup.text}. ${text}` : text)
  }

  async function takeComplaint(text: string) {
    const own = ++latest.current
    setLookup({ text })
    const form = await complaintForm().catch(() => null)
    if (own !== latest.current) return // The customer has moved on.
    setLookup(form ? undefined : { text, hasFailed: true })

    const answers = form && (await session.askAll(form, { from: text }))
    if (!answers) return
    const [order, problem, remedy] = form.map(({ id }) => answers[id]?.optionIds[0])
    say(`Done: a ${remedy} for order #${order} is on its way.`)
    if (problem !== 'missing') session.ask(pickupQuestion())
  }

  return {
    session,
    lines: [...session.transcript, ...said].sort((a, b) => a.at - b.at),
    isBusy: session.pending || (!!lookup && !lookup.hasFailed),
    retry: lookup?.hasFailed ? () => takeComplaint(lookup.text) : undefined,
  }
}
