import { NO_TAGS, tag, withTag } from '../text/tags'
import { isCurrency, signOf, type Token } from '../text/token'
import { isNegated } from '../list/negated'
import type { Hit, List, Name } from '../list/types'
import { asGrammar, followsPause, isLetter, isPadding, NO_HITS, tagsAt, toWord, type Word } from './word'

/** A word that an option negates is evidence for it only where the reply negates it too. */
export function agreeingHits(hits: readonly Hit[], tokens: readonly Token[], index: number) {
  if (!hits.some(({ negated }) => negated) || isNegated(tokens, index)) return hits
  return hits.filter(({ negated }) => !negated)
}

/** The sign of money or the "%" beside a number. */
function unitAt(tokens: readonly Token[], index: number) {
  const [before, after] = [tokens[index - 1], tokens.at(index + 1)]
  if (isCurrency(before) && !tokens[index]!.gap.trim()) return signOf(before!)
  return after && (isCurrency(after) || after.key === '%') && !followsPause(after) ? signOf(after) : undefined
}

/** "€20" and "20%" are not "$20". */
function hitsInUnit(hits: readonly Hit[], unit: string | undefined, key: string, { sublabels }: List) {
  if (!unit) return hits
  return hits.filter(({ name, at }) => {
    const tokens = at === undefined ? sublabels[name.option]! : name.tokens
    return (unitAt(tokens, at ?? tokens.findIndex((token) => token.key === key)) ?? unit) === unit
  })
}

/** An emoji, or a sign other than of money. */
const isOrnament = ({ text }: Token) => !/^[\p{L}\d\p{Sc}-]/u.test(text)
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
  const before = tagsAt(tokens, index - 1)
  const isNoun = next?.is.one || (endsPhrase && (index === 0 || before.article || before.through))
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

function asKnownWord(tokens: readonly Token[], index: number, hits: readonly Hit[]) {
  const token = tokens[index]!
  const named = hits.length ? hitsAsName(hits, tokens, index) : NO_HITS
  if (!named.length) return toWord(token, token)
  // A lone "cancel" or "great" more likely means what it always does than a part of a name.
  const isGuess =
    index === 0 &&
    !tagsAt(tokens, 1).one &&
    named.every(({ name }) => name.tokens.filter((it) => !isLetter(it)).length > 1)
  return toWord(token, { key: token.key, is: NO_TAGS, content: true }, named, isGuess ? 'guess' : undefined)
}

/** "cancel" is no way out where it is what the question offers to do, or the verb of an option that is then named. */
function asCancelling(tokens: readonly Token[], index: number, hits: readonly Hit[], list: List) {
  const token = tokens[index]!
  const isAsked =
    list.asked.verbs.some(({ key }) => key === token.key) ||
    list.asked.words.some(({ is }) => is.cancels && !list.lexicon.knowsGrammar)
  const isNamedBy = ({ tokens: name }: Name) =>
    tokens.some((it) => it.content && name.some(({ key }) => key === it.key))
  const own = hits.filter(({ name }) => list.stakes.acts.has(name.option) && (isAsked || isNamedBy(name)))
  if (own.length) return toWord(token, { key: token.key, is: NO_TAGS, content: true }, own)
  const hasObject = tokens.some(({ is }, at) => (at > index ? !is.polite && !is.stop : is.yes))
  return isAsked && hasObject && !hits.length ? asAsked(tokens, index, list) : undefined
}

function lookUpToken(token: Token, index: number, tokens: readonly Token[], list: List): Word {
  if (isSmile(token)) return toWord(token, { key: '', is: tag('polite'), content: false })
  // Most words are small words of grammar, which are never a name by themselves.
  if (!token.content && (token.inPhrase || isPadding(token))) return toWord(token, token)
  const found = list.index.get(token.key)
  const agreeing = found ? agreeingHits(found, tokens, index) : NO_HITS
  const hits = token.is.numbers ? hitsInUnit(agreeing, unitAt(tokens, index), token.key, list) : agreeing
  if (token.is.cancels) return asCancelling(tokens, index, hits, list) ?? asKnownWord(tokens, index, hits)
  if (!token.content) return asKnownWord(tokens, index, hits)
  if (hits.length) return toWord(token, token, hits)
  if (isOrnament(token)) return asGrammar(token, withTag(tag('polite'), 'ornament'))
  return asAsked(tokens, index, list) ?? toWord(token, token)
}

/** The reply's words, each with the places where the options have it. */
export const lookUp = (tokens: readonly Token[], list: List): readonly Word[] =>
  tokens.map((token, index) => lookUpToken(token, index, tokens, list))
