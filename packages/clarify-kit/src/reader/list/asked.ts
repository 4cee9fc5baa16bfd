import type { Lexicon } from '../text/lexicon'
import { tagsOf } from '../text/tags'
import { toTokens, type Token } from '../text/tokens'
import type { Question } from '../../question/types'
import { tagsAt } from '../words/word'
import type { Asked, List } from './types'

const NOTHING_ASKED: Asked = { nouns: [], heads: [], title: [], verbs: [] }

/** Earlier sentences only set the scene: the "contacts" of "Two contacts match. Which one?" is nothing to do. */
function lastSentence(tokens: readonly Token[]) {
  const start = tokens.findLastIndex(({ gap }) => gap !== ' ' && /[.!]\s|。/.test(gap))
  return start < 0 ? tokens : tokens.slice(start)
}

function isVerb({ is, content }: Token, index: number, sentence: readonly Token[]) {
  const before = index ? sentence[index - 1]!.is : undefined
  if (before && (before.article || before.wh || before.negation)) return false
  if (is.action || is.stop || is.open) return true
  // Some languages put the verb last.
  return content && (!before || before.subject || before.modal || before.wish || index === sentence.length - 1)
}

export function askedOf({ text, request, header }: Question, lexicon: Lexicon): Asked {
  if (!text && !request && !header) return NOTHING_ASKED
  const question = toTokens(text ?? '', lexicon)
  const wish = request ? toTokens(request, lexicon) : []
  const title = header ? toTokens(header, lexicon) : []
  const isHead = (_: Token, index: number) => tagsAt(question, index - 1).which || tagsAt(question, index - 2).which
  return {
    nouns: question.concat(wish, title).filter(({ content }) => content),
    heads: question.filter(isHead).concat(title),
    title,
    verbs: lastSentence(question).filter(isVerb).concat(wish.filter(isVerb)),
  }
}

/** Whether the list was shown for doing something to an option, so that opening one is another matter. */
export function isForAction({ asked }: List) {
  const { action, stop, open } = tagsOf(asked.verbs)
  return (action || stop) && !open
}
