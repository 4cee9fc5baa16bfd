import { isUnspaced } from './split'
import { NO_TAGS, tag } from './tags'
import { isCurrency, startsWithDigit, toToken, type Token } from './token'

/** An amount as far as it has been read. `end` is the token after it. */
interface Figure {
  readonly key: string
  readonly end: number
}

const isUnit = (token: Token | undefined) => !!token && (isCurrency(token) || token.key === '%' || token.is === NO_TAGS)

/** ".5", "0,5" and "18,50 €". With no unit, "1,3" is two numbers. */
function withFraction(tokens: readonly Token[], start: number): Figure {
  const { key, gap, text } = tokens[start]!
  const next = tokens.at(start + 1)
  const followsSign = isCurrency(tokens[start - 1])
  if (/\s\.$|^-\.$/.test(gap) || (gap === '.' && (!start || followsSign))) return { key: `0.${text}`, end: start + 1 }
  const hasFraction = next?.gap === ',' && /^\d\d?$/.test(next.text) && gap !== ','
  if (!hasFraction || !(key === '0' || followsSign || isUnit(tokens[start + 2]))) return { key, end: start + 1 }
  return { key: next.text === '00' ? key : `${key}.${next.text}`, end: start + 2 }
}

const sum = (parts: readonly number[]) => parts.reduce((total, part) => total + part, 0)

/** A letter is a scale only where it is glued on: "5k", but not "5 k thanks". */
const isScale = ({ is, text, gap }: Token) => is.scales && (gap === '' || (gap === ' ' && text.length > 1))

/** "5k", "two hundred fifty", "3万2千". A scale multiplies all before it that is smaller. */
function withScales(tokens: readonly Token[], figure: Figure): Figure {
  let parts = [Number(figure.key)]
  let { end } = figure
  for (; end < tokens.length; end++) {
    const [before, token] = [tokens[end - 1]!, tokens[end]!]
    const number = token.number!
    const isSmaller =
      token.is.numbers && number < parts.at(-1)! && (before.is.scales || (before.is.tens && number < 10))
    if (isScale(token)) {
      const multiple = sum(parts.filter((part) => part < number || end === figure.end)) || 1
      parts = [...parts.filter((part) => part >= number && end > figure.end), multiple * number]
    } else if (isSmaller && (startsWithDigit(token.text) ? /^$/ : /^[ -]?$/).test(token.gap)) parts.push(number)
    else break
  }
  return end > figure.end ? { key: String(Number(sum(parts).toPrecision(15))), end } : figure
}

/** The hyphen of "-20" and "-$20", but not that of "A-20" or "- 20". */
function isNegative(tokens: readonly Token[], start: number) {
  const at = isCurrency(tokens[start - 1]) && tokens[start]!.gap === '' ? start - 1 : start
  const { gap } = tokens[at]!
  return /\s-\.?$/.test(gap) || (/^-\.?$/.test(gap) && (!at || (isCurrency(tokens[at - 1]) && !tokens[at - 2]?.number)))
}

function figureAt(tokens: readonly Token[], start: number): Figure | undefined {
  const { is, text, number } = tokens[start]!
  const isLoneScale = is.scales && (text.length > 1 || isUnspaced(text))
  if (!(is.numbers || isLoneScale) || Number.isNaN(number)) return
  const digits = startsWithDigit(text) ? withFraction(tokens, start) : { key: String(number), end: start + 1 }
  const { key, end } = withScales(tokens, digits)
  return { key: isNegative(tokens, start) ? `-${key}` : key, end }
}

/** The "v" of "v2.1" says only that a version follows. */
const isVersionSign = ({ text }: Token, next: Token | undefined) =>
  text === 'v' && next?.gap === '' && /^\d+\.\d/.test(next.text)

/** Makes one token of each amount, with its fraction, scale and sign, so that it matches only by value. */
export function joinFigures(tokens: readonly Token[]): readonly Token[] {
  const joined: Token[] = []
  for (let start = 0; start < tokens.length; start++) {
    const token = tokens[start]!
    const figure = token.number === undefined ? undefined : figureAt(tokens, start)
    if (isVersionSign(token, tokens.at(start + 1))) {
      const version = tokens[++start]!
      joined.push(toToken({ ...token, text: version.text }, version))
    } else if (figure && figure.key !== token.key) {
      const { key, end } = figure
      joined.push(toToken({ ...token, text: key }, { key, is: tag('numbers'), content: true, number: Number(key) }))
      start = end - 1
    } else {
      joined.push(token)
      start = (figure?.end ?? start + 1) - 1
    }
  }
  return joined
}
