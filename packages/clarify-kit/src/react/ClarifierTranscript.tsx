import * as React from 'react'
import type { AskedQuestion } from '../session/types'
import { renderAnswer } from './answers'
import { ClarifierPrompt, type ClarifierPromptProps } from './ClarifierPrompt'
import { exchangeOf, isPromptAbout, type Step } from './exchange'
import { OptionPills, type OptionPillsProps } from './OptionPills'
import { renderPart } from './part'
import { isComplete, type StreamedQuestion } from './pills'
import type { ClarificationSession } from './useClarificationSession'

/** One piece of a transcript, for rendering it yourself. */
export interface TranscriptItem {
  /** Its React key. */
  key: string
  /** `person` and `kit` are earlier lines, `prompt` is the live region, and `answer` is an earlier one of an `askAll`. */
  kind: 'answer' | 'progress' | 'person' | 'kit' | 'prompt' | 'pills'
  /** Its words; empty for `progress` and `pills`, and for a `prompt` with nothing to say. */
  text: string
  /** How it looks unless you replace it. It has its key. */
  element: React.ReactElement
}

/** All other props go to the transcript's element. */
export interface ClarifierTranscriptProps<T = unknown> extends Omit<React.HTMLAttributes<HTMLElement>, 'children'> {
  /** From `useClarificationSession`. */
  session: ClarificationSession<T>
  /**
   * The list to show, live or spent, as `ask` returned it. Default: the live list, or else the last one.
   * Nothing is rendered for `null`, or while it lacks its id or any option's id or label.
   */
  question?: StreamedQuestion<T> | null
  /** Whether the prompt is a live region. Pass false inside a `role="log"`. Default true. */
  announce?: boolean
  /** An icon or an avatar for an option's pill. It is hidden from screen readers. */
  renderIcon?: OptionPillsProps<T>['renderIcon']
  /** Where focus goes when a pill is picked or goes away. Default: the text field that last had it. */
  returnFocusRef?: React.RefObject<HTMLElement | null>
  /** Makes the child element the transcript, in place of a `div`. */
  asChild?: boolean
  /** A function that renders the items yourself. With `asChild`, an element or a function that returns one. */
  children?: React.ReactNode | ((items: TranscriptItem[]) => React.ReactNode)
}

/** Long enough for a screen reader to have seen a new live region. */
const SETTLE_MS = 150

/** Only a change to a live region is announced. So one that is mounted with its words gets the labels a moment later. */
function Prompt({ session, announce }: ClarifierPromptProps) {
  const [isHeard, setHeard] = React.useState(announce === false || !session.prompt)
  React.useEffect(() => {
    if (isHeard) return
    const timer = setTimeout(() => setHeard(true), SETTLE_MS)
    return () => clearTimeout(timer)
  }, [isHeard])
  return <ClarifierPrompt session={isHeard ? session : { ...session, question: null }} announce={announce} />
}

function answerItem(answer: ClarificationSession['answers'][number]): TranscriptItem {
  const { id, label, sublabel, description } = answer
  const text = [`${label}: ${sublabel}`, description].filter(Boolean).join(' – ')
  return { key: `answer ${id}`, kind: 'answer', text, element: renderAnswer(answer) }
}

/** The live list, or else the last. */
function lastListOf({ question, transcript, settled }: ClarificationSession) {
  const id = question?.id ?? transcript.findLast((line) => line.questionId)?.questionId ?? settled.at(-1)?.id
  return { id, question: question ?? transcript.findLast((line) => line.question?.id === id)?.question ?? null }
}

/** In one message of many, the prompt is there only while the kit may speak of that message's list. */
function stepsOfMessage(question: AskedQuestion, session: ClarificationSession) {
  if (question.id === session.question?.id || isPromptAbout(question.id, session)) {
    return exchangeOf(question.id, question, session)
  }
  return exchangeOf(question.id, question, { ...session, prompt: null }).filter(({ kind }) => kind !== 'prompt')
}

/** One list's exchange in order: what was typed and said, the prompt as a live region, and the pills. */
export const ClarifierTranscript = /* @__PURE__ */ React.forwardRef<HTMLElement, ClarifierTranscriptProps>(
  function ClarifierTranscript({ session, question: given, announce, renderIcon, returnFocusRef, ...props }, ref) {
    const last = lastListOf(session)
    if (given !== undefined && !isComplete(given)) return

    const question = given ?? last.question
    const isLive = !!question && question.id === session.question?.id
    const steps = given ? stepsOfMessage(given, session) : exchangeOf(last.id, question, session)
    // In one message of many, the answers stay with the pills.
    const hasOwnAnswers = !given && isLive && !question.review

    function renderStep({ key, kind, text }: Step) {
      if (kind === 'prompt') return <Prompt key={key} session={session} announce={announce} />
      if (kind === 'pills') {
        const shown = hasOwnAnswers ? { ...session, answers: [] } : session
        return <OptionPills key={key} session={shown} {...{ question, renderIcon, returnFocusRef }} />
      }
      return (
        <p key={key} data-line={kind}>
          {text}
        </p>
      )
    }

    const items = steps.map((step): TranscriptItem => ({ ...step, element: renderStep(step) }))
    if (isLive && session.progress) {
      const { index, count } = session.progress
      // The prompt says it in words.
      const element = <progress key="progress" data-progress value={index + 1} max={count} aria-hidden />
      items.unshift({ key: 'progress', kind: 'progress', text: '', element })
    }
    if (hasOwnAnswers) items.unshift(...session.answers.map(answerItem))

    return renderPart(
      {
        'data-clarify': 'transcript',
        'data-spent': (question && !isLive && question.id !== session.leftQuestion?.id) || undefined,
      },
      // eslint-disable-next-line react-hooks/refs -- It is handed on to the element, and never read.
      { ...props, ref },
      items,
      (content) => content ?? items.map(({ element }) => element),
    )
  },
) as <T>(props: ClarifierTranscriptProps<T> & React.RefAttributes<HTMLElement>) => React.ReactElement | null
