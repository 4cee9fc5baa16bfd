import { is, isContent, nounsBefore, type Word } from './words'

type Rule = (words: readonly Word[], at: number) => boolean

const lastIndex = (words: readonly Word[], test: (word: Word) => boolean) => Math.max(0, words.findLastIndex(test))

/** "I lost a key and need to replace it." */
const inEarlierSentence: Rule = (words, at) => {
  const start = lastIndex(words.slice(0, at + 1), (word) => !!word.after || is(word, 'coordinator'))
  return nounsBefore(words, start).length > 0
}

/** "How long do eggs keep before they spoil?" For "he" or "she", "the reaction" will not do. */
const inMainClause: Rule = (words, at) => {
  const start = lastIndex(words.slice(0, at), (word) => is(word, 'subordinator', 'wh', 'relative', 'speaker'))
  const hasArticle = (noun: number) => words.slice(0, noun).some((word) => is(word, 'determiner'))
  return nounsBefore(words, start).some((noun) => !is(words[at], 'person') || !hasArticle(noun))
}

/** "Is my parcel on its way?" */
const ownedBySpeaker: Rule = (words, at) =>
  is(words[at], 'thing', 'plural') && nounsBefore(words, at).some((noun) => is(words[noun - 1], 'owner'))

/** "Why do cats lick their paws?", "Does bread have salt in it?" */
const boundBySubject: Rule = (words, at) =>
  (is(words[at], 'possessive') || (is(words[at], 'thing', 'plural') && is(words[at - 1], 'place'))) &&
  nounsBefore(words, at).some((noun) => {
    if (words[noun]?.isName) return true
    const hasArticle = is(words[noun - 1], 'determiner')
    const opener = words[noun - (hasArticle || is(words[noun - 1], 'owner') ? 2 : 1)]
    const hasVerb = words.slice(noun + 1, at).some((word) => isContent(word) || is(word, 'verb', 'auxiliary'))
    return is(opener, 'auxiliary') && hasVerb && !(hasArticle && is(words[at], 'person'))
  })

/** "Summarise this: …", "is it spelled "cheque"?" */
const givenAfter: Rule = (words, at) => {
  const rest = words.slice(at + 1)
  const isQuoted = !is(rest[0], 'preposition') && rest.slice(0, 2).some(({ text }) => /^["`]/.test(text))
  return !is(words[at], 'person', 'plural') && (isQuoted || rest.some(({ after }) => /[:\n]/.test(after)))
}

/** Whether the query itself seems to name what the pronoun at `at` stands for. */
export const hasAntecedent: Rule = (words, at) =>
  [inEarlierSentence, inMainClause, ownedBySpeaker, boundBySubject, givenAfter].some((rule) => rule(words, at))
