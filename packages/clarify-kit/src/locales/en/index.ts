import type { Locale } from '../types'
import { basicEnglish } from './basic'
import { formPrompts, formWords } from './form'

/** English, the default. */
export const en: Locale = { ...basicEnglish, prompts: { ...basicEnglish.prompts, ...formPrompts }, formWords }
