import type { Language } from './types'

/** A language's word lists. The build renames `words` throughout the reader, so the reader gets them here. */
export const listsOf = ({ words }: Language) => words
