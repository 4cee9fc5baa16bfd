import type { Locale } from '../types'
import { formWords } from './form'
import { prompts } from './prompts'
import { words } from './words'

/** Japanese. Model-written, and not checked by a native speaker. */
export const ja: Locale = { code: 'ja', words, prompts, formWords }
