import { FORMATS, sizeOf } from '../../question/formats'
import type { Input } from '../../question/types'
import type { Answer } from '../../session/form-types'
import type { Settings } from '../../session/state'
import { tagsOf } from '../text/tags'
import { tokensOf } from '../turns/lists'
import { hasTerm, saidIn } from './terms'
import { say, type FormPrompt } from './say'

const LEADS = { email: 'emailLead', uri: 'uriLead', date: 'dateLead', 'date-time': 'dateTimeLead' } as const

/** A value, and whether the reply says more than it. */
type Found = { value: string; saysMore: boolean } | FormPrompt

/** "not 5", "under 5" and "5 and a half" are not 5. */
function isQualified(text: string, settings: Settings) {
  const said = saidIn(text, settings)
  const { negation, relative, or, atLeast, atMost, wh, condition } = tagsOf(said.tokens)
  return negation || relative || or || atLeast || atMost || wh || condition || hasTerm(said, 'alters')
}

function numberIn(text: string, { format }: Input, settings: Settings): Found {
  const lead = format === 'integer' ? 'integerLead' : 'numberLead'
  const tokens = tokensOf(text, settings)
  const all = tokens.filter(({ is }) => is.numbers)
  // The "one" of "4, one is a child" is no second answer.
  const numbers = all.filter(({ is, gap }, at) => !(at && is.one && /[,;.(]/.test(gap)))
  const value = numbers[0]?.number ?? NaN
  const isExact = Math.abs(value) <= Number.MAX_SAFE_INTEGER && (format !== 'integer' || FORMATS.integer(String(value)))
  if (numbers.length !== 1 || !isExact || isQualified(text, settings)) return lead
  return { value: String(value), saysMore: tokens.some(({ content, is }) => content && !is.numbers) }
}

/** A word without the marks of its sentence. A bracket that the word itself has opened stays. */
function unwrapped(word: string) {
  const bare = word.replace(/^[<("'“]|[>"'”]?[.,;!]?$/g, '')
  return bare.includes('(') ? bare : bare.replace(/\)$/, '')
}

function formattedIn(text: string, format: keyof typeof LEADS, settings: Settings): Found {
  const [fits, lead] = [FORMATS[format], LEADS[format]]
  const words = text.split(/\s+/).map(unwrapped)
  const fitting = words.filter(fits)
  const others = words.filter((word) => !fits(word)).join(' ')
  if (fitting.length !== 1 || isQualified(others, settings)) return lead
  return { value: fitting[0]!, saysMore: tokensOf(others, settings).some(({ content }) => content) }
}

function foundIn(text: string, input: Input, settings: Settings): Found {
  const { kind, format } = input
  if (kind === 'number' || format === 'integer') return numberIn(text, input, settings)
  return format ? formattedIn(text, format, settings) : { value: text, saysMore: false }
}

/** The answer that some words give to a field, or else what the field takes. */
export function valueOf(words: string, input: Input, settings: Settings): { answer?: Answer; says?: string } {
  const { kind, min = -Infinity, max = Infinity } = input
  const text = words.trim()
  const found = foundIn(text, input, settings)
  if (typeof found === 'string') return { says: say(found, settings) }
  const size = sizeOf(found.value, input)
  if (size < min) return { says: say(kind === 'number' ? 'minLead' : 'minLengthLead', settings, { min }) }
  if (size > max) return { says: say(kind === 'number' ? 'maxLead' : 'maxLengthLead', settings, { max }) }
  return { answer: { optionIds: [], other: found.value, ...(found.saysMore && { note: text }) } }
}
