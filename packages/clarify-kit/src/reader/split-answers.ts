import { unfoldOffset } from './text/fold'
import type { Token } from './text/tokens'
import { followsPause, isLetter, isOpener, tagsAt } from './words/word'

/** Where the questions' own numbers stand in "1a 2c" or "1. SQLite, 2: Prisma". They must count upwards. */
function numberingIn(tokens: readonly Token[], count: number) {
  const found: number[] = []
  for (const [index, { is, number, gap, text }] of tokens.entries()) {
    const next = tokens.at(index + 1)
    const isNext =
      is.numbers && /^\d$/.test(text) && number! <= count && number! > (tokens[found.at(-1) ?? -1]?.number ?? 0)
    const standsApart = index === 0 || /\s|,/.test(gap) || isLetter(tokens[index - 1]!)
    if (isNext && standsApart && next && (isLetter(next) ? /^[.:)= -]*$/ : /^ ?[.:)=-] *$/).test(next.gap))
      found.push(index)
  }
  const [first] = found
  const opensReply =
    first !== undefined && tokens.slice(0, first).every((it) => isOpener(it) || it.is.meant || it.is.speaker)
  // A lone "2. SQLite" is the second option. A lone "2c" can only be the second question.
  const isGlued = opensReply && isLetter(tokens[first + 1]!) && tokens[first + 1]!.gap === ''
  return opensReply && (found.length > 1 || isGlued) ? found : []
}

/** The ways to cut a reply that may answer several of `count` questions: by their numbers, and as a plain list. */
export function splitAnswers(text: string, tokens: readonly Token[], count: number) {
  const offsetOf = (index: number | undefined) =>
    index === undefined ? undefined : unfoldOffset(text, tokens[index]!.at)
  function between(start: number, end: number | undefined) {
    const last = end !== undefined && tagsAt(tokens, end - 1).and ? end - 1 : end
    return text.slice(offsetOf(start), offsetOf(last)).replace(/[\s,;、]+$/u, '')
  }

  const numbers = numberingIn(tokens, count)
  const starts = tokens.flatMap((token, index) => {
    const startsPart = index === 0 || followsPause(token) || tagsAt(tokens, index - 1).and
    return startsPart && !token.is.and && !token.gap.includes(':') ? index : []
  })
  return {
    numbered: numbers.map((at, index) => ({ number: tokens[at]!.number!, text: between(at + 1, numbers[index + 1]) })),
    listed: starts.slice(0, count * 4).map((at, index) => ({
      text: between(at, starts[index + 1]),
      /** This part and all after it. */
      onward: between(at, undefined),
    })),
  }
}
