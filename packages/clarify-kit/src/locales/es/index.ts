import type { Locale } from '../types'
import { formWords } from './form'
import { prompts } from './prompts'
import { words } from './words'

/** Spanish. Model-written, and not checked by a native speaker. */
export const es: Locale = { code: 'es', words, prompts, formWords }
