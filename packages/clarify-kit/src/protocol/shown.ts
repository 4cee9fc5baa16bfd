import type { ChatContext } from './types'

export type Shown = NonNullable<ChatContext['lastOptions']>[number]

/** What a person sees of an option. Its `value` and aliases are the host's own, and are never sent to a model. */
export const shownOf = ({ label, sublabel }: Shown): Shown => (sublabel ? { label, sublabel } : { label })
