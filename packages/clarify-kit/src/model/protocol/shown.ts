import type { ChatContext } from './types'

export type Shown = NonNullable<ChatContext['lastOptions']>[number]

/** What a person sees of an option. Its `value` and aliases are the host's own, and are never sent to a model. */
export function shownOf({ label, sublabel, description }: Shown): Shown {
  return { label, ...(sublabel && { sublabel }), ...(description && { description }) }
}
