import type { Locale } from '../types'
import { prompts } from './prompts'
import { words } from './words'

/** English, the default. */
export const en: Locale = { code: 'en', words, prompts }
