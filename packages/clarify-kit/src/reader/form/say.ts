import { formPrompts } from '../../locales/en/form'
import { fill } from '../../locales/say'
import type { Settings } from '../../session/state'

export type FormPrompt = keyof typeof formPrompts

/** One of the strings that load with the forms, in the session's language. */
export const say = (key: FormPrompt, { locale }: Settings, values: Parameters<typeof fill>[1] = {}) =>
  fill(locale?.prompts[key] ?? formPrompts[key], values)
