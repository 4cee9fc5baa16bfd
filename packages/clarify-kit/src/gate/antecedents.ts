import { is, isContent, isNoun, type Word } from './words'

type Rule = (words: readonly Word[], at: number) => boolean

const nounsBefore = (words: readonly Word[], end: number) =>
  words.slice(0, end).flatMap((_, at) => (isNoun(words, at) ? [at] : []))

const lastBefore = (words: readonly Word[], at: number, test: (word: Word) => boolean) =>
  Math.max(0, words.slice(0, at + 1).findLastIndex(test))

/** "I lost my card and need to report it." */
const inEarlierSentence: Rule = (words, at) =>
  nounsBefore(
    words,
    lastBefore(words, at, (word) => !!word.after || is(word, 'coordinator')),
  ).length > 0

/** "How long do eggs keep before they spoil?" For "he" or "she", "the reaction" will not do. */
const inMainClause: Rule = (words, at) =>
  nounsBefore(
    words,
    lastBefore(words, at, (word) => is(word, 'subordinator', 'wh', 'relative', 'speaker')),
  ).some((noun) => !is(words[at], 'person') || !words.slice(0, noun).some((word) => is(word, 'determiner')))

/** "Why do cats lick their paws?", "Did Ada publish her notes?" */
const ownedBySubject: Rule = (words, at) =>
  is(words[at], 'possessive') &&
  nounsBefore(words, at).some((noun) => {
    if (words[noun]?.isName) return true
    const hasArticle = is(words[noun - 1], 'determiner')
    const opener = words[noun - (hasArticle || is(words[noun - 1], 'owner') ? 2 : 1)]
    const hasVerb = words.slice(noun + 1, at).some((word) => isContent(word) || is(word, 'verb'))
    return is(opener, 'auxiliary') && hasVerb && !(hasArticle && is(words[at], 'person'))
  })

/** "Summarise this: …", "is it spelled "cheque"?" */
const givenAfter: Rule = (words, at) =>
  !is(words[at], 'person', 'plural') &&
  words.slice(at + 1).some((word, index) => /[:\n]/.test(word.after) || (index < 2 && /^["`]/.test(word.text)))

/** Whether the query itself seems to name what the pronoun at `at` stands for. */
export const hasAntecedent: Rule = (words, at) =>
  [inEarlierSentence, inMainClause, ownedBySubject, givenAfter].some((rule) => rule(words, at))
