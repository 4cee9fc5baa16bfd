import { readdirSync } from 'node:fs'
import { en, type Locale } from 'clarify-kit/core'

/** Read from the library's folders, so that a new language needs no change here. */
export const SHIPPED_LOCALES = readdirSync(new URL('../../clarify-kit/src/locales', import.meta.url)).filter((name) =>
  /^[a-z]{2}(-[A-Z]{2})?$/.test(name),
)

export async function loadLocale(code: string): Promise<Locale> {
  return code === 'en' ? en : (await import(`clarify-kit/locales/${code}`))[code]
}

const languageNames = new Intl.DisplayNames('en', { type: 'language' })

/** The shipped locale that a tag names, as "German" or as "de". */
export function localeOfTag(tag = ''): string | undefined {
  const wanted = tag.trim().toLowerCase()
  return SHIPPED_LOCALES.find((code) => code === wanted || languageNames.of(code)?.toLowerCase() === wanted)
}
