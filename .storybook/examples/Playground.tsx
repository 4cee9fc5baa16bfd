import { Fragment, useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession } from 'clarify-kit'
import { en, explainReading, interpret, type ClarificationType, type Locale, type Question } from 'clarify-kit/core'
import { de } from 'clarify-kit/locales/de'
import { es } from 'clarify-kit/locales/es'
import { ja } from 'clarify-kit/locales/ja'
import 'clarify-kit/styles.css'

const samples = {
  English: {
    locale: en,
    options: 'Budget report | Docs\nTravel report | Notes\nTeam calendar',
    reply: 'the second one',
  },
  Español: { locale: es, options: 'Informe de gastos\nInforme de viajes\nCalendario del equipo', reply: 'el segundo' },
  Deutsch: { locale: de, options: 'Bericht Budget\nBericht Reisen\nKalender Team', reply: 'das zweite' },
  日本語: { locale: ja, options: '予算レポート\n出張レポート\nチームのカレンダー', reply: '2番目' },
}

const types: ClarificationType[] = [
  'general',
  'panel',
  'doc',
  'workspace',
  'cross_corpus',
  'widget_option',
  'selection_only',
]

const meanings: Record<string, string> = {
  select: 'It is picked.',
  'select-many': 'They are picked.',
  confirm: 'The kit asks "Did you mean…?" first.',
  ambiguous: 'More than one option fits, so the kit asks again.',
  remark: 'Nothing is picked. Your assistant gets the text, and the list stays open.',
  hesitate: 'The kit waits, and counts no miss.',
  reject: 'The kit asks which one is meant instead.',
  'reject-list': 'The kit asks for a detail to search by.',
  'confirm-exit': 'The kit asks whether to cancel.',
  exit: 'The list closes.',
  question: 'The kit answers if it can, or your assistant gets the text. The list stays open.',
  'new-topic': 'The list closes, and your assistant gets the text.',
  unclear: 'The kit asks again.',
}

function optionsFrom(text: string) {
  return text.split('\n').flatMap((line, index) => {
    const [label, sublabel] = line.split('|').map((part) => part.trim())
    return label ? { id: String(index), label, sublabel } : []
  })
}

/** What there is to say of a reply, or why the list cannot be read. */
function describe(reply: string, question: Question, locale: Locale) {
  try {
    const reading = interpret(reply, question, { locale })
    const ids = 'optionIds' in reading ? reading.optionIds : ['optionId' in reading && reading.optionId]
    const labels = question.options.filter(({ id }) => ids?.includes(id)).map(({ label }) => label)
    return {
      Kind: reading.kind,
      Option: labels.join(', '),
      'What happens': meanings[reading.kind],
      Why: explainReading(reading),
      'Left for you': reading.rest,
      Rule: reading.rule,
    }
  } catch (error) {
    return { Problem: (error as Error).message }
  }
}

/** The same list in a session. Give it a new key for a new list. */
function Conversation(props: { question: Question; locale: Locale }) {
  const [question] = useState(props.question)
  const [draft, setDraft] = useState('')
  const session = useClarificationSession({ locale: props.locale })
  const { ask, reply } = session

  useEffect(() => {
    ask(question)
  }, [ask, question])

  async function send(event: SyntheticEvent) {
    event.preventDefault()
    setDraft('')
    await reply(draft)
  }

  return (
    <>
      <h3>The same list in a chat</h3>
      <ClarifierTranscript session={session} lang={props.locale.code} />
      <form onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Type a reply"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
    </>
  )
}

export function Playground() {
  const [language, setLanguage] = useState<keyof typeof samples>('English')
  const [type, setType] = useState<ClarificationType>('general')
  const [multiple, setMultiple] = useState(false)
  // A field follows the language until it is edited, and from then on keeps what was typed.
  const [edits, setEdits] = useState<{ options?: string; reply?: string }>({})
  const { locale, options, reply } = { ...samples[language], ...edits }
  const question = { options: optionsFrom(options), type, multiple }
  const facts = describe(reply, question, locale)

  return (
    <>
      <label>
        Options, one a line, as label | sublabel
        <textarea rows={4} value={options} onChange={(event) => setEdits({ ...edits, options: event.target.value })} />
      </label>
      <label>
        Reply
        <input value={reply} onChange={(event) => setEdits({ ...edits, reply: event.target.value })} />
      </label>
      <dl>
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </Fragment>
          ))}
      </dl>
      <label>
        Language
        <select value={language} onChange={(event) => setLanguage(event.target.value as keyof typeof samples)}>
          {Object.keys(samples).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        Question type
        <select value={type} onChange={(event) => setType(event.target.value as ClarificationType)}>
          {types.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        <input type="checkbox" checked={multiple} onChange={(event) => setMultiple(event.target.checked)} />
        Several at once
      </label>
      {!facts.Problem && (
        <Conversation key={JSON.stringify([question, language])} question={question} locale={locale} />
      )}
    </>
  )
}
