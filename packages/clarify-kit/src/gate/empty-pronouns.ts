import { clauseAfter, is, isContent, isParticiple, phraseAt, type Word } from './words'

type Rule = (words: readonly Word[], at: number) => boolean

const isSubject: Rule = (words, at) => is(words[at - 1], 'be', 'auxiliary') || !is(words[at - 1], 'verb', 'preposition')

/** "I'd appreciate it", "that's all". */
const idiom: Rule = (words, at) => [0, 1, 2, 3].some((back) => back <= at && phraseAt(words, at - back, 'idiom') > back)

/** "What time is it", "is it Friday", but not "what year was it built". */
const clock: Rule = (words, at) => {
  const [before, next] = [words[at - 1], words[at + 1]]
  const said = clauseAfter(words, at).find((word) => !is(word, 'be', 'modifier', 'determiner'))
  const isPresent = is(before, 'presentBe') || is(next, 'presentBe')
  const asksTime = words.slice(Math.max(0, at - 5), at).some((word) => is(word, 'time'))
  return isPresent && (is(said, 'time') || (asksTime && (!said || is(said, 'preposition'))))
}

/** "Is it raining", "how cold will it get". */
const weather: Rule = (words, at) => {
  const isTelling = (word: Word) => isContent(word) && !isParticiple(word)
  const said = clauseAfter(words, at).find(isTelling)
  return isSubject(words, at) && (is(said, 'weather') || is(words[at - 2], 'weather'))
}

/** "Is it safe to…", "how long does it take to…", "it seems my…": the real subject follows. */
const anticipation: Rule = (words, at) => {
  const rest = clauseAfter(words, at)
  const complement = rest.findIndex((word, index) => is(word, 'complement') && rest[index + 1])
  if (!isSubject(words, at) || complement < 0) return false
  // "Does it look like a bug" compares a real thing.
  if (is(rest[complement], 'resembles') && is(rest[complement + 1], 'determiner') && rest.length < complement + 4)
    return false
  const predicate = rest.slice(0, complement)
  if (predicate.slice(0, 4).some((word) => is(word, 'anticipating'))) return true

  // Any adjective will do between "is it" and an infinitive, or before them: "how rude is it to…".
  const adjective = predicate.at(-1)
  return (
    (is(words[at - 1], 'presentBe') || is(rest[0], 'presentBe')) &&
    predicate.length <= 3 &&
    !is(adjective, 'relational') &&
    !isParticiple(adjective) &&
    !is(rest[complement + 1], 'determiner', 'owner')
  )
}

/** "Do they tip in Japan?" */
const peopleInGeneral: Rule = (words, at) =>
  is(words[at - 1], 'habitual') &&
  clauseAfter(words, at).some((word, index, rest) => is(word, 'place') && isContent(rest[index + 1]))

/** "The file that I sent", "I heard that prices fell". */
const conjunction: Rule = (words, at) => {
  const [before, next] = [words[at - 1], clauseAfter(words, at)[0]]
  if (!before || !next || words[at]?.after || is(before, 'be', 'auxiliary', 'preposition', 'wh')) return false
  if (is(next, 'speaker', 'owner', 'determiner', 'subject', 'thing', 'indefinite')) return true
  if (is(next, 'placeholder', 'preposition')) return false
  const followsNoun = at > 1 && (isContent(before) || is(words[at - 2], 'determiner', 'owner'))
  return followsNoun || is(before, 'indefinite', 'placeholder') || is(next, 'be', 'auxiliary')
}

/** "This week", "these days". */
const presentTime: Rule = (words, at) => is(words[at + 1], 'time')

/** Whether the pronoun at `at` points at nothing at all. */
export function isEmptyPronoun(words: readonly Word[], at: number): boolean {
  const word = words[at]
  const rules = [
    idiom,
    ...(is(word, 'thing') ? [clock, weather, anticipation] : []),
    ...(is(word, 'plural') ? [peopleInGeneral] : []),
    ...(is(word, 'relative') ? [conjunction] : []),
    ...(is(word, 'near') ? [presentTime] : []),
  ]
  return rules.some((rule) => rule(words, at))
}
