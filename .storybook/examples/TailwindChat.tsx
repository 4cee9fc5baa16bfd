import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierPrompt, OptionPills, useClarificationSession, type Question } from 'clarify-kit'

const question: Question = {
  text: 'Which room shall I book?',
  options: [
    { id: 'maple', label: 'Maple room', sublabel: '4 seats' },
    { id: 'cedar', label: 'Cedar room', sublabel: '8 seats' },
    { id: 'birch', label: 'Birch room', sublabel: '20 seats' },
  ],
}

const muted = 'text-zinc-600 dark:text-zinc-400'
const focusRing = 'focus-visible:outline-2 focus-visible:outline-offset-2 focus-visible:outline-zinc-500'

// Each state of a pill is a data attribute, so each is a Tailwind variant.
const pill = [
  'rounded-md border border-zinc-300 px-3 py-2 text-start font-medium shadow-xs dark:border-zinc-700',
  'not-aria-disabled:cursor-pointer not-aria-disabled:hover:bg-zinc-500/10',
  'data-selected:bg-zinc-900 data-selected:text-white dark:data-selected:bg-zinc-50 dark:data-selected:text-zinc-900',
  'data-suggested:ring-2 data-rejected:line-through data-disabled:border-dashed',
  'data-control:border-transparent data-control:underline data-control:shadow-none',
  focusRing,
].join(' ')

export function TailwindChat() {
  const [draft, setDraft] = useState('')
  const [result, setResult] = useState('')
  const session = useClarificationSession({
    onForward: (text) => setResult(`For your assistant: ${text}`),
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
    <div className="grid gap-3 text-sm">
      <ClarifierPrompt session={session}>
        {(prompt) =>
          prompt && (
            <>
              <p className="font-semibold">
                {prompt.lead} {prompt.base}
              </p>
              <p className={muted}>{prompt.tail}</p>
            </>
          )
        }
      </ClarifierPrompt>
      <OptionPills session={session} className="flex flex-wrap gap-2 data-pending:animate-pulse">
        {(pills) =>
          pills.map(({ key, option, props }) => (
            <button key={key} {...props} className={pill}>
              {option.label} <span className="block text-xs font-normal opacity-75">{option.sublabel}</span>
            </button>
          ))
        }
      </OptionPills>
      <form onSubmit={send} className="flex gap-2">
        <input
          aria-label="Message"
          placeholder="Try: the 2nd one"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          className={`h-9 min-w-0 flex-1 rounded-md border border-zinc-300 px-3 dark:border-zinc-700 ${focusRing}`}
        />
        <button
          className={`rounded-md bg-zinc-900 px-4 font-medium text-white dark:bg-zinc-50 dark:text-zinc-900 ${focusRing}`}
        >
          Send
        </button>
      </form>
      {result && <p className={muted}>{result}</p>}
    </div>
  )
}
