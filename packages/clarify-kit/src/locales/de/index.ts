import type { Locale } from '../types'
import { prompts } from './prompts'
import { words } from './words'

/** German. Model-written, and not checked by a native speaker. */
export const de: Locale = { code: 'de', words, prompts }
