import type { Locale } from './types'

/** "A and B", or "A or B". React Native has no `ListFormat`, and gets commas. */
export const listOf = (locale: Locale | undefined, items: readonly string[], type?: 'disjunction') =>
  Intl.ListFormat ? new Intl.ListFormat(locale?.code ?? 'en', { type }).format(items) : items.join(', ')
