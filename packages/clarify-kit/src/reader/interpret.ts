import { english } from '../locales/en/words'
import type { Locale } from '../locales/types'
import { MAX_INPUT_LENGTH } from '../model/protocol/limits'
import { decide, withJudgements } from './decide'
import { prepare } from './list/prepare'
import { parse } from './parse'
import type { Question, Reading } from '../question/types'
import { validateList } from '../question/validate'

/**
 * Reads one typed reply to a question, by rules alone. It is pure and synchronous, and knows of no earlier turn.
 * Any text is a valid reply; a question that is not valid throws.
 */
export function interpret<T>(
  text: string | null | undefined,
  question: Question<T>,
  { locale, now }: { locale?: Locale; /** The clock, for "yesterday". Default `Date.now`. */ now?: () => number } = {},
): Reading {
  validateList(question)
  const reply = String(text ?? '')
  if (!reply.trim()) return { kind: 'unclear', rule: 'blank' }
  if (reply.length > MAX_INPUT_LENGTH) return { kind: 'new-topic', rule: 'too-long' }
  return decide(withJudgements(parse(reply, prepare(question, locale ?? english, now)))).reading
}
