import { formWords as english } from '../../locales/en/form'
import type { FormWords, Locale } from '../../locales/types'
import type { Settings } from '../../session/state'
import { lexiconOf } from '../text/lexicon'
import { toTokens, type Token } from '../text/tokens'
import { localeOf, tokensOf } from '../turns/lists'

// The words that steer a form are kept out of the lexicon, since in any other reply they are ordinary words.

export type Term = keyof FormWords

/** A reply's tokens, with the terms that each is a part of. */
export interface Said {
  readonly text: string
  readonly tokens: readonly Token[]
  readonly terms: ReadonlyMap<Token, readonly Term[]>
}

/** In tokens. Japanese has one for each syllable of an ending. */
const LONGEST_TERM = 9

/** "leave that one blank" is "leave blank". */
const isIgnored = ({ is }: Token) => (is.article || is.pronoun || is.one) && !is.polite

const spelling = (tokens: readonly Token[]) => tokens.map(({ key }) => key).join('')

const compiled = new WeakMap<Locale, Map<string, Term[]>>()

function termsOf(locale: Locale) {
  if (!compiled.has(locale)) {
    const terms = new Map<string, Term[]>()
    for (const [term, phrases] of Object.entries(locale.formWords ?? english) as [Term, string][]) {
      for (const phrase of phrases.split(',')) {
        const key = spelling(toTokens(phrase, lexiconOf(locale)))
        terms.set(key, [...(terms.get(key) ?? []), term])
      }
    }
    compiled.set(locale, terms)
  }
  return compiled.get(locale)!
}

export function saidIn(text: string, settings: Settings): Said {
  const tokens = tokensOf(text, settings)
  const known = termsOf(localeOf(settings))
  const terms = new Map<Token, Term[]>()
  for (let start = 0; start < tokens.length; start++) {
    let [whole, telling] = ['', '']
    for (let end = start; end < Math.min(tokens.length, start + LONGEST_TERM); end++) {
      const token = tokens[end]!
      if (end > start && /[,;.!?\n]/.test(token.gap)) break
      whole += token.key
      if (end === start || !isIgnored(token)) telling += token.key
      const found = known.get(whole) ?? (isIgnored(token) ? undefined : known.get(telling))
      if (found) for (const it of tokens.slice(start, end + 1)) terms.set(it, [...(terms.get(it) ?? []), ...found])
    }
  }
  return { text, tokens, terms }
}

export const isTerm = ({ terms }: Said, token: Token | undefined, term: Term) =>
  !!token && !!terms.get(token)?.includes(term)

export const hasTerm = (said: Said, term: Term, tokens = said.tokens) =>
  tokens.some((token) => isTerm(said, token, term))

/** Whether some words say this and nothing else. A negation that is no part of the term undoes it. */
export function saysOnly(said: Said, term: Term, tokens = said.tokens) {
  const others = tokens.filter((token) => !isTerm(said, token, term))
  const saysMore = ({ content, is }: Token) => content || is.negation || is.condition || is.wh || is.later || is.except
  return others.length < tokens.length && !others.some((it) => saysMore(it) && !isTerm(said, it, 'question'))
}

/** "skip it", "I'd rather not say". */
export function skips(said: Said, tokens: readonly Token[]) {
  const isRefused = tokens.some(({ is }) => is.negation || is.no)
  const unrefused = tokens.filter(({ is }) => !is.negation && !is.no && !is.later)
  return saysOnly(said, 'skip', tokens) || (isRefused && saysOnly(said, 'tell', unrefused))
}
