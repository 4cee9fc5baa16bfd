import { lexiconOf } from './text/lexicon'
import { toTokens, type Token } from './text/tokens'
import { listsOf } from '../locales/lists'
import type { Language } from '../locales/types'

const COMMANDS = ['nextPage', 'goBack', 'showAll', 'submit'] as const

/** What a whole reply may tell the list itself to do. */
type Command = (typeof COMMANDS)[number]

/** Courtesy and "the" make no difference, unless they are all that is said. */
function keyOf(tokens: readonly Token[]) {
  const telling = tokens.filter(({ is }) => !is.polite && !(is.article && !is.pronoun))
  return (telling.length ? telling : tokens).map(({ key }) => key).join(' ')
}

const known = new WeakMap<Language, Map<string, Command>>()

/** Commands are kept out of the lexicon, since their words ("next", "back") mean other things in a longer reply. */
export function commandOf(tokens: readonly Token[], locale: Language): Command | undefined {
  const keyOfText = (phrase: string) => keyOf(toTokens(phrase, lexiconOf(locale)))
  if (!known.has(locale)) {
    const entries = COMMANDS.flatMap((command) =>
      (listsOf(locale)[command]?.split(',') ?? []).map((it) => [keyOfText(it), command] as const),
    )
    known.set(locale, new Map(entries.filter(([key]) => key)))
  }
  return known.get(locale)!.get(keyOf(tokens))
}
