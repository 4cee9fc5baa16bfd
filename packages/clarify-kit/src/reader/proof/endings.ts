import { isUnknown, type Word } from '../words/word'
import { isInflected, isPast, startsWithVerb } from './grammar'
import type { Mention, Row } from './mention'

/** What may follow a chosen name in its clause. Anything else is likely the name's own verb. */
export const endings: readonly Row[] = [
  {
    name: 'nothing follows',
    example: 'cedar please',
    test: ({ tail }) => tail.length === 0,
  },
  {
    name: 'a word for its kind follows',
    example: 'the cedar suite',
    test: hasKindNoun,
  },
  {
    name: 'a detail follows',
    example: 'cedar with a projector',
    test: hasDetail,
  },
  {
    name: 'the list that it counts in follows',
    example: 'the second one in the list',
    test: ({ reference, tail }) => reference.form === 'position' && tail.every(({ is }) => is.member || is.polite),
  },
  {
    name: 'an instruction follows',
    example: 'cedar invite the others',
    test: hasInstruction,
  },
  {
    name: 'it is too plain an answer to be a subject',
    example: 'option 2 quiet side',
    test: (it) => isPlainAnswer(it) && !it.tail[0]!.is.particle && !startsWithVerb(it),
  },
]

/** "with a projector", "until noon", "tomorrow at 3". */
function hasDetail({ tail }: Mention) {
  const [first] = tail
  if (!first || first.is.particle) return false
  const isTime = (word: Word) => word.is.everyday || word.is.numbers
  const isWhen = isTime(first) && !first.is.numbers && tail.every((word) => !word.content || isTime(word))
  return first.is.preposition || first.is.relative || isWhen
}

export const endsWell = (mention: Mention) => endings.some(({ test }) => test(mention))

/** After an article or a verb, an unknown word is the person's noun for the options: "a luxury ride". */
export function hasKindNoun(it: Mention) {
  const { noun, tail, via, governor, clause, reply } = it
  if (!noun || isPast(noun, it.reply.list) || noun.is.numbers || noun.is.everyday || noun.is.particle || noun.is.action)
    return false
  const next = tail.at(1)
  // Only where a verb's ending would show is a bare word after a name surely a noun.
  const looksLikeNoun = !!reply.list.lexicon.pastEnding && !isInflected(noun)
  const isAskedFor = clause.has.polite && !via.preposition
  const mayBeVerb = !governor && !isAskedFor && !(via.article && !via.polite && looksLikeNoun)
  // "I want staging logs gone" does something to it.
  const isActedOn = next && (next.is.particle || next.is.past || (isPast(next, it.reply.list) && tail.length === 2))
  const endsPhrase = tail.slice(1).every(({ is }) => is.polite || is.filler)
  return !mayBeVerb && (endsPhrase || (!!governor && !isActedOn && (!isUnknown(next) || next!.is.everyday)))
}

/** A verb that gives an order, as its bare form and an object show. */
function hasInstruction({ tail: [verb, object], reference, reply, governor }: Mention) {
  // A plural's own verb is bare too: "retries hide it".
  if (!governor && isInflected(reply.words[reference.end - 1]!)) return false
  if (!verb || !object || !(verb.is.command || verb.is.action || verb.is.place)) return false
  // "staging delete it" does something else to the option itself.
  return object.is.article || (object.is.pronoun && !verb.is.action)
}

/** "option 2", "go with b", or an order in the label's own words: "borrow the loft". */
function isPlainAnswer({ reference, via, verb, reply, governor }: Mention) {
  const { form, likeness, start, end } = reference
  if (!likeness) return (form === 'number' || form === 'letter') && (via.item || via.numberSign || verb.choose)
  const [first, second] = reply.words.slice(start, end)
  const isOrder = !governor && !via.article && !likeness.before.length && first!.key === first!.text
  return isOrder && likeness.named > 1 && (second!.is.article || second!.is.pronoun)
}
