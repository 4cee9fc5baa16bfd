import { FORMATS, sizeOf } from '../../question/formats'
import type { Input } from '../../question/types'
import type { Answer } from '../../session/form-types'
import type { Settings } from '../../session/state'
import { tagsOf } from '../text/tags'
import { isCurrency, type Token } from '../text/token'
import { tokensOf } from '../turns/lists'
import { textOf } from './parts'
import { hasTerm, saidIn } from './terms'
import { say, type FormPrompt } from './say'

const LEADS = { email: 'emailLead', uri: 'uriLead', date: 'dateLead', 'date-time': 'dateTimeLead' } as const

/** A field that takes any words, where the others take a number or a format. */
export const isFreeText = ({ kind, format }: Input) => kind !== 'number' && !format

/** A value, and the words that stand before and after it. */
type Found = { value: string; before: readonly Token[]; after: readonly Token[] } | FormPrompt

/** "not 5", "under 5" and "5 and a half" are not 5. */
function isQualified(text: string, settings: Settings) {
  const said = saidIn(text, settings)
  const { negation, relative, or, atLeast, atMost, wh, condition } = tagsOf(said.tokens)
  return negation || relative || or || atLeast || atMost || wh || condition || hasTerm(said, 'alters')
}

function numberIn(text: string, { format }: Input, settings: Settings): Found {
  const lead = format === 'integer' ? 'integerLead' : 'numberLead'
  const tokens = tokensOf(text, settings)
  const [token, another] = tokens.filter(({ is }) => is.numbers)
  const value = token?.number ?? NaN
  const isExact = Math.abs(value) <= Number.MAX_SAFE_INTEGER && (format !== 'integer' || Number.isInteger(value))
  if (another || !isExact || isQualified(text, settings)) return lead
  const at = tokens.indexOf(token!)
  return { value: String(value), before: tokens.slice(0, at), after: tokens.slice(at + 1) }
}

/** A word without the marks of its sentence. A bracket that the word itself has opened stays. */
function unwrapped(word: string) {
  const bare = word.replace(/^[<("'“]|[>"'”]?[.,;!]?$/g, '')
  return bare.includes('(') ? bare : bare.replace(/\)$/, '')
}

function formattedIn(text: string, format: keyof typeof LEADS, settings: Settings): Found {
  const [fits, lead] = [FORMATS[format], LEADS[format]]
  const words = text.split(/\s+/).map(unwrapped)
  const at = words.findIndex(fits)
  const [before, after] = [words.slice(0, at).join(' '), words.slice(at + 1).join(' ')]
  if (at < 0 || words.findLastIndex(fits) !== at || isQualified(`${before} ${after}`, settings)) return lead
  return { value: words[at]!, before: tokensOf(before, settings), after: tokensOf(after, settings) }
}

/** The clause with the value, and any remark after it: "4" and "one is a child". A second thought is no remark. */
function withRemarkApart(text: string, settings: Settings): [string, string?] {
  const said = saidIn(text, settings)
  const { tokens } = said
  const first = tokens.findIndex(({ content }) => content)
  const at = tokens.findIndex(({ is, gap }, index) => index > first && (/[,;.!] /.test(gap) || (is.but && gap === ' ')))
  const remark = at < 0 ? [] : tokens.slice(at + Number(!!tokens[at]!.is.but))
  const mayDiffer = remark.some(({ is, gap }) => is.correction || is.or || (is.numbers && !is.one) || gap.includes('@'))
  if (!remark.some(({ content }) => content) || mayDiffer) return [text]
  return [textOf(said, tokens.slice(0, at)), textOf(said, remark)]
}

/** "my email is…" and "$…" only present a value. The "minutes" of "2 minutes" may change what it means. */
function saysMore({ before, after }: Exclude<Found, string>) {
  const isTelling = (token: Token) => token.content && !isCurrency(token) && token.key !== '%'
  return after.some(isTelling) || (before.some(isTelling) && !before.at(-1)!.is.auxiliary)
}

/** The answer that some words give to a field, or else what the field takes. With no review, a value must be bare. */
export function valueOf(
  words: string,
  input: Input,
  isReviewed: boolean,
  settings: Settings,
): { answer?: Answer; says?: string } {
  const { kind, format, min = -Infinity, max = Infinity } = input
  const text = words.trim()
  let answer: Answer = { optionIds: [], other: text }
  if (!isFreeText(input)) {
    const [own, remark] = withRemarkApart(text, settings)
    const isNumber = kind === 'number' || format === 'integer'
    const found = isNumber ? numberIn(own, input, settings) : formattedIn(own, format!, settings)
    if (typeof found === 'string') return { says: say(found, settings) }
    if (saysMore(found) && !isReviewed) return { says: say(isNumber ? 'numberLead' : LEADS[format!], settings) }
    const note = saysMore(found) ? text : remark
    answer = { optionIds: [], other: found.value, ...(note && { note }) }
  }
  const size = sizeOf(answer.other!, input)
  if (size < min) return { says: say(kind === 'number' ? 'minLead' : 'minLengthLead', settings, { min }) }
  if (size > max) return { says: say(kind === 'number' ? 'maxLead' : 'maxLengthLead', settings, { max }) }
  return { answer }
}
