import type { Locale } from '../types'
import { formWords } from './form'
import { prompts } from './prompts'
import { words } from './words'

/** German. Model-written, and not checked by a native speaker. */
export const de: Locale = { code: 'de', words, prompts, formWords }
