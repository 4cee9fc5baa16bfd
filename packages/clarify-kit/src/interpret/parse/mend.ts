import { distance } from '../../text/distance'
import { isUnspaced } from '../../text/split'
import { toWords } from '../../text/words'
import type { List } from '../list'
import { isStray } from './span'
import type { ReplyWord } from './types'

/** Beyond this many unknown words, a near miss is more likely chance than a slip. */
const MOST_STRAYS = 6

/** How many edits a typo may have. Short words, and words that start differently, are too easily other words. */
function editsAllowed(typed: string, meant: string) {
  const length = Math.max(typed.length, meant.length)
  if (typed.length < 4 || meant.length < 4 || /\d/.test(meant)) return 0
  if (typed[0] !== meant[0]) return length > 4 ? 1 : 0
  return length > 9 ? 3 : length > 5 ? 2 : 1
}

/** "prod" and "production", or "driving" and "drive". */
const sharesStem = (typed: string, meant: string) =>
  (typed.length > 2 && meant.startsWith(typed)) || (meant.length > 3 && typed.startsWith(meant.slice(0, -1)))

/** The words of the list that `text` runs together, as in "linkspanel". */
function unglue(text: string, list: List, depth = 3): string[] | undefined {
  const key = list.lexicon.singular(text)
  if (list.vocabulary.has(key)) return [key]
  for (let end = Math.min(text.length - 1, 20); depth && end > (isUnspaced(text) ? 0 : 1); end--) {
    const head = list.lexicon.singular(text.slice(0, end))
    const tail = list.vocabulary.has(head) && unglue(text.slice(end), list, depth - 1)
    if (tail) return [head, ...tail]
  }
}

function nearest(text: string, candidates: Iterable<[string, string]>) {
  let keys: string[] = []
  let fewest = 3
  for (const [key, spelling] of candidates) {
    const limit = Math.min(editsAllowed(text, spelling), fewest)
    const edits = limit ? distance(text, spelling, limit) : 1
    if (edits > limit) continue
    keys = edits < fewest ? [key] : [...keys, key]
    fewest = edits
  }
  return keys
}

function mendWord(word: ReplyWord, list: List): ReplyWord | ReplyWord[] {
  const { text } = word
  const mended = (keys: string[], how: ReplyWord['mended']) => {
    return { ...word, is: {}, key: keys[0]!, hits: keys.flatMap((key) => list.index.get(key)!), mended: how }
  }
  const pieces = unglue(text, list)
  if (pieces) return pieces.map((key) => mended([key], 'typo'))
  const typos = nearest(text, list.vocabulary)
  if (typos.length) return mended(typos, 'typo')
  const ordinal = list.lexicon.ordinals.find((it) => it[0] === text[0] && text[3] && distance(text, it, 1) < 2)
  if (ordinal) return { ...word, ...toWords(ordinal, list.lexicon)[0], at: word.at, gap: word.gap, mended: 'typo' }
  const stems = [...list.vocabulary.keys()].filter((key) => sharesStem(text, key))
  return stems.length ? mended(stems, 'guess') : word
}

/** Mends typos, and words run together or split apart. Numbers, and words that the locale knows, stay as typed. */
export function mend(words: ReplyWord[], list: List): ReplyWord[] {
  const strays = words.filter(isStray).length
  if (!strays) return words
  const mended: ReplyWord[] = []
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!
    const next = words[index + 1]
    const joined = next && (isStray(word) || isStray(next)) && list.lexicon.singular(word.text + next.text)
    if (joined && word.text > '9' && list.vocabulary.has(joined)) {
      mended.push({ ...word, is: {}, content: true, key: joined, hits: list.index.get(joined)!, mended: 'typo' })
      index++
    } else if (strays > MOST_STRAYS || !isStray(word) || word.text < 'a' || Object.keys(word.is)[0]) {
      mended.push(word)
    } else mended.push(...[mendWord(word, list)].flat())
  }
  return mended
}
