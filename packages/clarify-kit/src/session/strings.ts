import { prompts as english } from '../locales/en/prompts'
import type { Locale } from '../locales/types'
import type { Settings } from './state'

const merged = new WeakMap<Locale, object>()

/** A locale's strings, and English ones where it has none. Merging them takes longer than a turn, so it is done once. */
export function promptsOf(locale: Locale | undefined) {
  if (locale && !merged.has(locale)) merged.set(locale, { ...english, ...locale.prompts })
  return (locale ? merged.get(locale) : english) as Settings['prompts']
}
