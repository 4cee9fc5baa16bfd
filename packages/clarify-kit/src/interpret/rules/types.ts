import type { Reply } from '../parse/types'
import type { Reading } from '../types'

/** Reads a reply, or leaves it to the next rule. */
export type Rule = (reply: Reply) => Reading | undefined
