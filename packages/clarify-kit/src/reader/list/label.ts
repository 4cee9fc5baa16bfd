import { stemOf, type Lexicon } from '../text/lexicon'
import { tagsOf, type Tags } from '../text/tags'
import type { Token } from '../text/tokens'
import { afterPhrase, followsPause, isLetter, tagsAt } from '../words/word'
import { isConsequential, isLastVerb } from './asked'
import type { Asked } from './types'

/** What a label says, by its own words. */
export interface Label {
  /** From its first word, past a marked letter, an icon or "I". */
  readonly words: readonly Token[]
  readonly has: Tags
  readonly verb: Token | undefined
  /** Its verb is the question's: the Cancel of "Cancel the appointment?". */
  readonly isAsked: boolean
  /** "No" is all of it, or a clause of it: "No, keep it", "No thanks". */
  readonly saysNo: boolean
  /** "Don't save". */
  readonly isNegated: boolean
}

const isMark = (token: Token, index: number, label: readonly Token[]) =>
  index < label.length - 1 &&
  (token.is.speaker || /^\p{So}/u.test(token.text) || (isLetter(token) && /[\])]/.test(label[index + 1]!.gap)))

const leadsVerb = ({ is }: Token) => is.yes || is.no || is.lasting || is.once || is.only || is.emphasis || is.and

export const isSameVerb = (a: Token, b: Token, { orderEndings }: Lexicon) =>
  a.key === b.key || stemOf(a.text, orderEndings) === stemOf(b.text, orderEndings)

function isAskedVerb(word: Token, { verbs, words }: Asked, lexicon: Lexicon) {
  const isInfinitive = lexicon.infinitiveEndings.some((ending) => word.text.endsWith(ending))
  return !word.is.open && (isInfinitive ? words : verbs).some((verb) => isSameVerb(verb, word, lexicon))
}

/** Only as the locale lists it, since its other forms may be nouns: "Refunds", "Envío". */
function isKnownVerb(words: readonly Token[], index: number, lexicon: Lexicon) {
  const { is, key, text } = words[index]!
  if (!(isConsequential(is) || is.denies || is.keeps || is.stop) || is.past) return false
  const hasObject = index + 1 < words.length && !words[index + 1]!.content
  return (key === text || (!lexicon.knowsGrammar && lexicon.singular(text) === key)) && (!is.alsoNoun || hasObject)
}

function verbOf(words: readonly Token[], asked: Asked, lexicon: Lexicon) {
  const isVerb = (index: number) =>
    index >= 0 && (isKnownVerb(words, index, lexicon) || isAskedVerb(words[index]!, asked, lexicon))
  const first = words.findIndex((word, index) => !leadsVerb(word) || isVerb(index))
  const last = lexicon.knowsGrammar ? -1 : words.findLastIndex(({ content, is }) => content || is.stop || is.stay)
  const mayBeLast = last >= 0 && (!lexicon.infinitiveEndings.length || isLastVerb(last, words, lexicon))
  if (mayBeLast && (isVerb(last) || words[last]!.is.stay)) return words[last]
  return isVerb(first) || tagsAt(words, first).stay ? words[first] : undefined
}

function opensWithNo(words: readonly Token[]) {
  if (!tagsAt(words, 0).no) return false
  const next = words.at(afterPhrase(words, 0))
  return !next || followsPause(next) || !!(next.is.polite || next.is.and || next.is.keeps)
}

export function readLabel(tokens: readonly Token[], asked: Asked, lexicon: Lexicon): Label {
  const start = tokens.findIndex((token, index) => !isMark(token, index, tokens))
  const words = start > 0 ? tokens.slice(start) : tokens
  const has = tagsOf(words)
  const saysNo = opensWithNo(words)
  const first = tagsAt(words, 0)
  const second = tagsAt(words, 1)
  const isNegated = !!(
    has.negationAfter ||
    (!saysNo && !first.none && (first.negation || (first.auxiliary && second.negation)))
  )
  const isSecondNegated = saysNo && words.slice(1).some(({ is }) => is.negation)
  const verb = isNegated || isSecondNegated ? undefined : verbOf(words, asked, lexicon)
  return { words, has, verb, isAsked: !!verb && isAskedVerb(verb, asked, lexicon), saysNo, isNegated }
}
