import type { Lexicon } from '../../reader/text/lexicon'
import { isUnspaced } from '../../reader/text/split'
import { toTokens, type Token } from '../../reader/text/tokens'

const HANGUL = /\p{Script=Hangul}/u
const SHORTEST_WITH_ENDING = 5

/** The words that tell each label from the others. Words of grammar count only in a label that has no others. */
function tellingWords(labels: readonly string[], lexicon: Lexicon): Token[] {
  const lists = labels.map((label) => toTokens(label, lexicon))
  const keys = lists.map((words) => new Set(words.map(({ key }) => key)))
  return lists.flatMap((words) => {
    const own = words.filter(({ key }) => !keys.every((others) => others.has(key)))
    const content = own.filter((word) => word.content)
    return content.length ? content : own
  })
}

/** "the second" and "option 2", but not "a few users first". */
const givesPosition = (words: readonly Token[]) =>
  words.some(({ is }, index) => {
    const before = words[index - 1]?.is
    return is.ordinals ? !before || before.article : is.numbers && (before?.item || before?.numberSign)
  })

/** Whether a reply gives a position, or has a word of a label in any form: "rebasing", "Москву", "서울은". */
export function namesOption(words: readonly Token[], labels: readonly string[], lexicon: Lexicon): boolean {
  // The "one" of "the busy one" is not the 1 of "web-1".
  const keys = new Set(words.flatMap(({ key, is }) => (is.one ? [] : key)))
  const joined = words.map(({ gap, text }) => gap + text).join('')

  function isSaid({ key, text }: Token) {
    if (keys.has(key)) return true
    // Where endings join the word, or no space parts it from the next, its breaks vary with the sentence.
    if (isUnspaced(text) || HANGUL.test(text)) return text.length > 1 && joined.includes(text)
    return key.length >= SHORTEST_WITH_ENDING && words.some((word) => word.text.startsWith(key.slice(0, -1)))
  }
  return givesPosition(words) || tellingWords(labels, lexicon).some(isSaid)
}
