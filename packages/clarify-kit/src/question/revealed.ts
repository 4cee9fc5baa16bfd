/** Characters that have no look of their own, pass for a space, or turn the text around them. */
const UNSEEN = /(?![ \n\t])[\s\p{C}\p{DI}\u2800]/gu

/** Control and format characters. Prose keeps what spelling and emoji need: spaces, joiners and selectors. */
const UNSEEN_IN_PROSE = /(?![\s\u200c-\u200d])\p{C}/gu

const codeOf = (character: string) => `⟨U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}⟩`

export const revealed = (text: string) => text.replace(UNSEEN, codeOf)

export const revealedProse = (text: string) => text.replace(UNSEEN_IN_PROSE, codeOf)
