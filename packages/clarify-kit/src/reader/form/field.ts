import type { Input } from '../../question/types'
import type { Answer } from '../../session/form-types'
import type { Settings } from '../../session/state'
import { tagsOf } from '../text/tags'
import { tokensOf } from '../turns/lists'
import { hasTerm, saidIn } from './terms'
import { say, type FormPrompt } from './say'

const isDay = (text: string) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && new Date(text).toISOString().startsWith(text)

const LABEL = '[a-z\\d](?:[a-z\\d-]*[a-z\\d])?'
const ATOM = "[\\w!#$%&'*+/=?^`{|}~-]+"
const EMAIL = new RegExp(`^${ATOM}(?:\\.${ATOM})*@(?:${LABEL}\\.)+${LABEL}$`, 'i')
const URI_CHARACTER = "(?:[\\w.~!$&'()*+,;=:@/?-]|%[\\da-f]{2})"
const URI = new RegExp(`^[a-z][a-z\\d+.-]*:${URI_CHARACTER}+(?:#${URI_CHARACTER}*)?$`, 'i')
const TIME = /^T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/i

const FORMATS: Record<string, [fits: (word: string) => boolean, lead: FormPrompt]> = {
  email: [(word) => word.length < 255 && EMAIL.test(word), 'emailLead'],
  // "localhost:3000" would pass for a scheme and a path.
  uri: [(word) => URI.test(word) && !/^[^:]*:(\d+(\/|$)|\/*$)/.test(word), 'uriLead'],
  date: [isDay, 'dateLead'],
  'date-time': [(word) => isDay(word.slice(0, 10)) && TIME.test(word.slice(10)), 'dateTimeLead'],
}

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
  const isExact = Math.abs(value) <= Number.MAX_SAFE_INTEGER && (format !== 'integer' || Number.isInteger(value))
  if (numbers.length !== 1 || !isExact || isQualified(text, settings)) return lead
  return { value: String(value), saysMore: tokens.some(({ content, is }) => content && !is.numbers) }
}

/** A word without the marks of its sentence. A bracket that the word itself has opened stays. */
function unwrapped(word: string) {
  const bare = word.replace(/^[<("'“]|[>"'”]?[.,;!]?$/g, '')
  return bare.includes('(') ? bare : bare.replace(/\)$/, '')
}

function formattedIn(text: string, format: string, settings: Settings): Found {
  const [fits, lead] = FORMATS[format]!
  const words = text.split(/\s+/).map(unwrapped)
  const fitting = words.filter(fits)
  const others = words.filter((word) => !fits(word)).join(' ')
  if (fitting.length !== 1 || isQualified(others, settings)) return lead
  return { value: fitting[0]!, saysMore: tokensOf(others, settings).some(({ content }) => content) }
}

/** The answer that some words give to a field, or else what the field takes. */
export function valueOf(words: string, input: Input, settings: Settings): { answer?: Answer; says?: string } {
  const { kind, format, min = -Infinity, max = Infinity } = input
  const text = words.trim()
  const isNumber = kind === 'number' || format === 'integer'
  const found = isNumber
    ? numberIn(text, input, settings)
    : format
      ? formattedIn(text, format, settings)
      : { value: text, saysMore: false }
  if (typeof found === 'string') return { says: say(found, settings) }
  const size = kind === 'number' ? Number(found.value) : [...found.value].length
  if (size < min) return { says: say(kind === 'number' ? 'minLead' : 'minLengthLead', settings, { min }) }
  if (size > max) return { says: say(kind === 'number' ? 'maxLead' : 'maxLengthLead', settings, { max }) }
  return { answer: { optionIds: [], other: found.value, ...(found.saysMore && { note: text }) } }
}
