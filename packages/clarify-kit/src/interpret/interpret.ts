import { en } from '../locales/en'
import type { Locale } from '../locales/types'
import { MAX_INPUT_LENGTH } from '../protocol/limits'
import { prepare } from './list'
import { parse } from './parse'
import type { Reply } from './parse/types'
import { rules } from './rules'
import type { Question, Reading } from './types'
import { validate } from './validate'

export function read(reply: Reply): Reading {
  let reading: Reading | undefined
  for (const rule of rules) if ((reading = rule(reply))) break
  reading ??= { kind: 'unclear', rule: 'hint' }
  const isOpenText = reading.rule === 'hint' || reading.kind === 'new-topic'
  return isOpenText && reply.list.policy.otherwise === 'model' ? { kind: 'question', rule: 'model-first' } : reading
}

/**
 * Reads one typed reply to a question, by rules alone. It is pure and synchronous, and knows of no earlier turn.
 * Any text is a valid reply; a question that is not valid throws.
 */
export function interpret<T>(
  text: string | null | undefined,
  question: Question<T>,
  { locale = en }: { locale?: Locale } = {},
): Reading {
  validate(question)
  const reply = String(text ?? '')
  if (!reply.trim()) return { kind: 'unclear', rule: 'blank' }
  if (reply.length > MAX_INPUT_LENGTH) return { kind: 'new-topic', rule: 'too-long' }
  return read(parse(reply, prepare(question, locale)))
}
