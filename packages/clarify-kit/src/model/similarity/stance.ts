import { tagsOf } from '../../reader/text/tags'
import type { Token } from '../../reader/text/tokens'

/**
 * "not the one with the bill", "the one with the bill is wrong". A negation among the words that describe is part of
 * the description: "the one with no gaps".
 */
function refuses(words: readonly Token[]) {
  const first = words.findIndex(({ content }) => content)
  const last = words.findLastIndex(({ content }) => content)
  const opening = words.slice(0, Math.max(first, 0))
  const described = opening.findIndex(({ is }) => is.one)
  const around = tagsOf([...(described < 0 ? opening : opening.slice(0, described)), ...words.slice(last + 1)])
  return around.negation || around.except || around.none || (around.any && around.but)
}

/** "the one with the bill?" and "can I have the one with the bill?" choose, for all their question marks. */
function asks(words: readonly Token[], text: string) {
  const { is } = words[0]!
  const chooses = is.article || is.choose || is.request || is.hedge
  return !chooses && (is.wh || is.inquiry || /[?？؟]\s*$/.test(text))
}

function leavesOrPauses(words: readonly Token[]) {
  const has = tagsOf(words)
  return has.exit || has.farewell || has.undecided || has.shift || words[0]!.is.stop
}

/** Whether a reply is plainly no choice. To an embedding, "not the cheap one" is as near as "the cheap one". */
export const isNoChoice = (words: readonly Token[], text: string): boolean =>
  !words.some(({ content }) => content) || !!(refuses(words) || asks(words, text) || leavesOrPauses(words))
