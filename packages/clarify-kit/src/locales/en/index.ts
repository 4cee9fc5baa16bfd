import type { Locale } from '../types'
import { commands } from './commands'
import { prompts } from './prompts'
import { words } from './words'

/** English, the default. */
export const en: Locale = { code: 'en', words: /* @__PURE__ */ Object.assign({}, words, commands), prompts }
