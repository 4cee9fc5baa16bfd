import { readdirSync } from 'node:fs'
import { en, type Locale } from 'clarify-kit/core'

/** Read from the library's folders, so that a new language needs no change here. */
export const SHIPPED_LOCALES = readdirSync(new URL('../../clarify-kit/src/locales', import.meta.url)).filter((name) =>
  /^[a-z]{2}(-[A-Z]{2})?$/.test(name),
)

export async function loadLocale(code: string): Promise<Locale> {
  return code === 'en' ? en : (await import(/* @vite-ignore */ `clarify-kit/locales/${code}`))[code]
}

/** The shipped locale with this code, in capitals or not. */
export const localeOfCode = (name: string) => SHIPPED_LOCALES.find((code) => code.toLowerCase() === name.toLowerCase())

const languageNames = new Intl.DisplayNames('en', { type: 'language' })

/** The shipped locale that a tag names, as "German" or as "de". */
export function localeOfTag(tag = ''): string | undefined {
  const wanted = tag.trim().toLowerCase()
  return localeOfCode(wanted) ?? SHIPPED_LOCALES.find((code) => languageNames.of(code)?.toLowerCase() === wanted)
}
