'use client'

import { OptionPills, type TranscriptLine } from 'clarify-kit'
import { Composer } from '../ai-sdk/Composer'
import { Status } from '../Status'
import { useSupport } from './useSupport'

export default function Page() {
  const { session, lines, isBusy, retry } = useSupport()

  // The open question stays last, so that it is in sight on a phone whatever is said meanwhile.
  const isOpen = ({ question }: TranscriptLine) =>
    session.status !== 'selected' && !!question && question.id === session.question?.id
  const shown = [...lines.filter((line) => !isOpen(line)), ...lines.filter(isOpen)]

  return (
    <main className="chat">
      <div className="messages" ref={(list) => list?.scrollTo(0, list.scrollHeight)}>
        <div className="log" role="log">
          {shown.map(({ at, from, text, question }) => (
            <article key={at} data-role={from === 'person' ? 'user' : 'assistant'}>
              <p>{text}</p>
              {question && <OptionPills session={session} question={question} />}
            </article>
          ))}
        </div>
        <Status isBusy={isBusy} hasFailed={!!retry} onRetry={retry} />
      </div>
      <Composer placeholder="Say what went wrong" onSend={session.reply} />
    </main>
  )
}
