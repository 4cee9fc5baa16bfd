import { en } from './en'
import type { Locale, Prompts, Words } from './types'

/** What to change in a locale. */
export interface LocaleChanges {
  /** Phrases to add. An entry of `forms` is one word's spellings: `"organisation|organization|org"`. */
  words?: { [List in keyof Words | 'forms']?: readonly string[] }
  /** Strings to replace. */
  prompts?: Partial<Prompts>
}

/** A copy of `base` with phrases added and strings replaced. Call it once, outside any component. */
export function extendLocale(base: Locale, { words = {}, prompts }: LocaleChanges): Locale {
  const extended = { ...base, words: { ...base.words }, prompts: { ...base.prompts } }
  for (const [name, phrases = []] of Object.entries(words) as [keyof Words, (readonly string[])?][]) {
    if (!(name in base.words || name in en.words))
      throw new Error(`clarify-kit: a locale has no word list named "${name}".`)
    if (!Array.isArray(phrases)) throw new Error(`clarify-kit: words.${name} must be an array of phrases.`)
    extended.words[name] = [base.words[name], ...phrases.map((phrase: string) => phrase.replaceAll(',', ' '))].join()
  }
  for (const [name, text] of Object.entries(prompts ?? {}) as [keyof Prompts, string?][]) {
    if (!(name in en.prompts)) throw new Error(`clarify-kit: a locale has no prompt named "${name}".`)
    if (text != null) extended.prompts[name] = text
  }
  return extended
}
