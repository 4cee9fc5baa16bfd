import type { Input } from './types'

const isDay = (text: string) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && new Date(text).toISOString().startsWith(text)

const LABEL = '[a-z\\d](?:[a-z\\d-]*[a-z\\d])?'
const ATOM = "[\\w!#$%&'*+/=?^`{|}~-]+"
const EMAIL = new RegExp(`^${ATOM}(?:\\.${ATOM})*@(?:${LABEL}\\.)+${LABEL}$`, 'i')
const URI_CHARACTER = "(?:[\\w.~!$&'()*+,;=:@/?-]|%[\\da-f]{2})"
const URI = new RegExp(`^[a-z][a-z\\d+.-]*:${URI_CHARACTER}+(?:#${URI_CHARACTER}*)?$`, 'i')
const TIME = /^T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/i

/** They are at least as strict as JSON Schema's formats of these names. */
export const FORMATS = {
  integer: (text: string) => Number.isSafeInteger(Number(text)),
  email: (text: string) => text.length < 255 && EMAIL.test(text),
  // "localhost:3000" would pass for a scheme and a path.
  uri: (text: string) => URI.test(text) && !/^[^:]*:(\d+(\/|$)|\/*$)/.test(text),
  date: isDay,
  'date-time': (text: string) => isDay(text.slice(0, 10)) && TIME.test(text.slice(10)),
}

/** What `min` and `max` bound: a number itself, or the length of a text. */
export const sizeOf = (value: string, { kind }: Input) => (kind === 'number' ? Number(value) : [...value].length)
