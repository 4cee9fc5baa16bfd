import type { Option } from '../question'
import { revealed } from '../question/revealed'
import { shownOptions } from './shown'
import { isOpen } from './state'
import type { AskedQuestion, SessionState } from './types'

/** Typed back, a number that is one option's place and stands in another's label would mean either. */
const hasRivalNumbers = ({ options }: AskedQuestion, count: number) =>
  options.some(({ label }, place) => label.match(/\d+/g)?.some((it) => Number(it) <= count && Number(it) !== place + 1))

/** One line, so that no label passes for a further option. */
const lineOf = ({ label, sublabel, description }: Option, mark?: string) =>
  [mark ? `${label} (${mark})` : label, sublabel, description].filter(Boolean).join(' – ').replace(/\s+/g, ' ')

/**
 * What the kit says now, for a channel without React: the prompt, the options on this page with their numbers, and
 * the other things that can be typed. It is empty while there is nothing to say.
 */
export function toText<T>(session: SessionState<T>): string {
  const { prompt, amending, controls, selectedIds } = session
  const question = amending?.question ?? session.question
  if (!question || !isOpen(session)) return prompt?.text ?? ''
  const shown = shownOptions(question, amending ? { captions: session.captions } : session)
  const isNumbered = !amending && !hasRivalNumbers(question, shown.length)
  const options = shown.map(({ option, marker, mark }, place) => {
    const number = marker ?? (isNumbered && place + 1)
    const box = option.disabled ? '✗ ' : !amending && selectedIds.includes(option.id) ? '✓ ' : ''
    return `${number ? `${number}.` : '-'} ${box}${lineOf(option, mark)}`
  })
  const { source, details } = question
  const request = [source && revealed(source), details && revealed(details).replace(/^/gm, '    ')]
  return [prompt?.text, ...request, ...options, controls.map(({ label }) => `[${label}]`).join(' ')]
    .filter(Boolean)
    .join('\n')
}
