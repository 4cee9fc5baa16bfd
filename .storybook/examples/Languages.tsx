import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession, type Locale } from 'clarify-kit'
import { de } from 'clarify-kit/locales/de'
import { es } from 'clarify-kit/locales/es'
import { ja } from 'clarify-kit/locales/ja'
import 'clarify-kit/styles.css'

const samples = {
  Español: { locale: es, labels: ['Informe de gastos', 'Informe de viajes', 'Calendario'], hint: 'el segundo' },
  Deutsch: { locale: de, labels: ['Bericht Budget', 'Bericht Reisen', 'Kalender'], hint: 'das zweite' },
  日本語: { locale: ja, labels: ['予算レポート', '出張レポート', 'カレンダー'], hint: '2番目' },
}

function Chat({ locale, labels, hint }: { locale: Locale; labels: string[]; hint: string }) {
  const [draft, setDraft] = useState('')
  const [result, setResult] = useState('')
  const session = useClarificationSession({
    onForward: (text) => setResult(`For your assistant: ${text}`),
    locale,
    onSelect: (option) => setResult(`Picked: ${option.label}`),
  })
  const { ask, reply } = session

  useEffect(() => {
    ask({ options: labels.map((label) => ({ id: label, label })) })
  }, [ask, labels])

  function send(event: SyntheticEvent) {
    event.preventDefault()
    setDraft('')
    void reply(draft)
  }

  return (
    <>
      <ClarifierTranscript session={session} lang={locale.code} />
      <form onSubmit={send}>
        <input
          aria-label="Message"
          placeholder={`Try: ${hint}`}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      {result && <aside>{result}</aside>}
    </>
  )
}

export function Languages() {
  const [language, setLanguage] = useState<keyof typeof samples>('Español')

  return (
    <>
      <label>
        Language
        <select value={language} onChange={(event) => setLanguage(event.target.value as keyof typeof samples)}>
          {Object.keys(samples).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <Chat key={language} {...samples[language]} />
    </>
  )
}
