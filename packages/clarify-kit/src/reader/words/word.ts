import { NO_TAGS, type Tags } from '../text/tags'
import type { Meaning, Token } from '../text/token'
import type { Hit } from '../list/types'

/** A token of the reply, with what the list makes of it. */
export interface Word extends Token {
  /** Where the options have it. */
  readonly hits: readonly Hit[]
  /**
   * How it differs from the list's word: by a regular ending or a space; by a slip that seldom makes another word, or a short form;
   * by a near miss, which may well be another word; or by more than that.
   */
  readonly mended: 'form' | 'typo' | 'near' | 'guess' | undefined
}

export const NO_HITS: readonly Hit[] = []

/** Every field is set here, in one order, so that all words have one shape and stay quick to read. */
export function toWord(token: Token, meaning: Meaning, hits = NO_HITS, mended?: Word['mended']): Word {
  const { text, at, gap, inPhrase } = token
  const { key, is, content, number, minutes } = meaning
  return { text, at, gap, key, is, content, number, minutes, inPhrase, hits, mended }
}

/** The same word, with another job than the locale gave it. */
export const asGrammar = (token: Token, is: Tags) => toWord(token, { key: token.key, is, content: false })

/** The tags of the word at `index`, and none outside the words. */
export const tagsAt = (words: readonly Token[], index: number) =>
  index >= 0 && index < words.length ? words[index]!.is : NO_TAGS

/** The word after the one at `index`, or after its whole phrase. */
export function afterPhrase(words: readonly Token[], index: number) {
  let end = index + 1
  while (words[index]!.inPhrase && tagsAt(words, end) === words[index]!.is) end++
  return end
}

/** A content word that no option has. */
export const isUnknown = (word: Word | undefined) => !!word && word.content && word.hits.length === 0

export const isLetter = ({ key }: Token) => key.length === 1 && key >= 'a' && key <= 'z'

/** A word that adds nothing, so that a reply with it is still exactly a label or a position. */
export const isPadding = ({ is }: Token) =>
  is.article || is.polite || is.filler || is.preposition || is.one || is.item || is.numberSign || is.askedNoun

/** A word that may stand before a clause really starts. */
export const isOpener = ({ is }: Token) =>
  is.polite || is.pause || is.yes || is.no || is.and || is.or || is.but || is.then || is.correction || is.shift

/** "ok" and "fine" also open a refusal, so they say yes only where nothing else is said. */
export const isFirmYes = ({ is }: Token) => is.yes && !is.polite && !is.praise

/** A word that a sentence may hold by chance. A time or a long number is never one. */
export const isCommon = ({ is, key }: Token) =>
  is.everyday || is.particle || is.command || is.action || is.past || is.currency || (is.numbers && key.length < 3)

const PAUSE = /[,;!?\n、。…—؟،(]|[.:)]\s|\.\.|\s[–-]|–\s/

/** Whether punctuation parts a word from the one before. The dot of "report.pdf" parts nothing. */
export const followsPause = ({ gap }: Token) => gap !== ' ' && PAUSE.test(gap)
