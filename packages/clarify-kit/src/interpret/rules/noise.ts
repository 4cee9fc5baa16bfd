import { fold } from '../../text/fold'
import type { Rule } from './types'

/** Mostly not letters, one very short token, or Latin letters that cannot be pronounced. */
export const noise: Rule = ({ text, words }) => {
  // A whole sentence with many figures in it is still a sentence.
  if (words.filter((word) => word.text.length > 2 && /[aeiouy]/.test(word.text)).length > 2) return
  const characters = fold(text).replace(/\s/g, '')
  const letters = characters.replace(/[^\p{L}\p{M}]/gu, '')
  const isTiny = words.length < 2 && letters.length < 3
  if (
    letters.length * 2 < characters.length ||
    isTiny ||
    /^[b-df-hj-np-tv-xz ]+$|^\S*[b-df-hj-np-tv-xz]{5}\S*$/.test(words.map((word) => word.text).join(' '))
  ) {
    return { kind: 'unclear', rule: 'noise' }
  }
}
