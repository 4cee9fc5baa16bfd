import { isPlainLetter } from '../text/split'
import { NO_TAGS, tag, withTag } from '../text/tags'
import type { Token } from '../text/tokens'
import { isNegated } from '../list/negated'
import type { Hit, List } from '../list/types'
import { asGrammar, followsPause, isPadding, NO_HITS, tagsAt, toWord, type Word } from './word'

/** A word that an option negates is evidence for it only where the reply negates it too. */
export function agreeingHits(hits: readonly Hit[], tokens: readonly Token[], index: number) {
  if (!hits.some(({ negated }) => negated) || isNegated(tokens, index)) return hits
  return hits.filter(({ negated }) => !negated)
}

/** An emoji, or a sign other than of money. */
const isOrnament = ({ text }: Token) => !isPlainLetter(text.charCodeAt(0)) && !/^[\p{L}\d\p{Sc}]/u.test(text)
/** The "D" of ":D". */
const isSmile = ({ text, gap }: Token) => text.length === 1 && /[dp]/.test(text) && /[:;]-?$/.test(gap)

/** Verbs, adjectives and nouns that the locale knows. Unlike "the" or "with", one may be what an option is called. */
const isOpenClass = ({ is }: Token) =>
  is.choose || is.praise || is.inquiry || is.compare || is.stop || is.all || is.list || is.whole || is.later

/** The hits of a locale's word that is used as a name: "the open one", or "stop please" where an option is "Stop". */
function hitsAsName(hits: readonly Hit[], tokens: readonly Token[], index: number) {
  const token = tokens[index]!
  const next = tokens.at(index + 1)
  const endsPhrase = !next || followsPause(next) || next.is.polite
  const isNoun = next?.is.one || (endsPhrase && (index === 0 || tagsAt(tokens, index - 1).article))
  if (isNoun && isOpenClass(token)) return hits
  const isLabelsVerb = index === 0 && isOpenClass(token) && next?.is.pronoun && !next.is.article && !token.is.choose
  if (isLabelsVerb) return hits.filter(({ at }) => at === 0)
  const wholeNames = hits.filter(({ name }) => name.tokens.length === 1)
  return wholeNames.length && !tokens.some(({ content }) => content) ? wholeNames : NO_HITS
}

/** A word that no option has may be one of the question's: its verb, or its noun for the options. */
function asAsked(tokens: readonly Token[], index: number, { asked }: List) {
  const token = tokens[index]!
  const { key, is } = token
  if (asked.verbs.some((verb) => verb.key === key)) return asGrammar(token, withTag(tag('askedNoun'), 'askedVerb'))
  if (!asked.nouns.some((noun) => noun.key === key || isShortFor(key, noun.key))) return
  // After "The upgrade failed. Where should I look?", the reply "upgrade staging" has a verb of its own.
  const before = tagsAt(tokens, index - 1)
  const mayBeVerb = index === 0 || followsPause(token) || before.wish || before.subject || before.polite || before.and
  if (!mayBeVerb || asked.heads.some((head) => head.key === key)) return asGrammar(token, withTag(is, 'askedNoun'))
}

const isShortFor = (key: string, noun: string) => key.length > 3 && noun.startsWith(key)

function lookUpToken(token: Token, index: number, tokens: readonly Token[], list: List): Word {
  if (isSmile(token)) return toWord(token, { key: '', is: tag('polite'), content: false })
  // Most words are small words of grammar, which are never a name by themselves.
  if (!token.content && (token.inPhrase || isPadding(token))) return toWord(token, token)
  const found = list.index.get(token.key)
  const hits = found ? agreeingHits(found, tokens, index) : NO_HITS
  if (!token.content) {
    const named = hits.length ? hitsAsName(hits, tokens, index) : NO_HITS
    if (!named.length) return toWord(token, token)
    // A lone "cancel" or "great" more likely means what it always does than a part of a name.
    const isGuess = index === 0 && !tagsAt(tokens, 1).one && named.every(({ name }) => name.tokens.length > 1)
    return toWord(token, { key: token.key, is: NO_TAGS, content: true }, named, isGuess ? 'guess' : undefined)
  }
  if (hits.length) return toWord(token, token, hits)
  if (isOrnament(token)) return asGrammar(token, tag('polite'))
  return asAsked(tokens, index, list) ?? toWord(token, token)
}

/** The reply's words, each with the places where the options have it. */
export const lookUp = (tokens: readonly Token[], list: List): readonly Word[] =>
  tokens.map((token, index) => lookUpToken(token, index, tokens, list))
