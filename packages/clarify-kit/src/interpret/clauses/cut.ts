import type { Tags } from '../../text/tags'
import type { Reference } from '../references/types'
import { followsPause, isOpener, tagsAt, type Word } from '../words/word'

/** A word, and what is known when the clause that it may start is reached. */
interface Boundary {
  word: Word
  before: Word
  /** The tags of the word before that. */
  earlier: Tags
  next: Word | undefined
  /** The reference that the clause so far ended its last one with. */
  named: Reference | undefined
  /** A reference starts at the next word, or after its article. */
  leadsToName: boolean
  /** The clause so far has only words that open one. */
  isOpening: boolean
  isNegated: boolean
}

/** "cedar its closer", "cedar it has a window". */
function startsSubject({ word, before, next }: Boundary) {
  const hasVerb = next && (next.is.auxiliary || next.is.modal || next.is.negation || next.is.past)
  const isSubject = word.is.subject || (word.is.pronoun && !word.is.article && hasVerb)
  const isRelative =
    before.is.wh || before.is.auxiliary || before.is.preposition || (before.is.pronoun && before.is.article)
  return !!isSubject && !isRelative
}

/** Where a new clause starts without punctuation. */
const boundaries: ((it: Boundary) => unknown)[] = [
  // A refusal reaches over "and", unless a new verb follows.
  // Without spaces, a syllable of any word may look like a conjunction.
  ({ word, next, isNegated }) =>
    (word.is.and || word.is.or) && word.gap && (!isNegated || next?.is.choose || next?.is.command || next?.is.subject),
  ({ word, before }) => word.is.then && !before.is.auxiliary && !before.is.copula && !before.is.state,
  ({ word }) => word.is.but || word.is.reason || word.is.condition || word.is.exit || word.is.shift,
  ({ word }) => word.is.except && !word.is.no && !word.is.none,
  ({ word, before }) =>
    word.is.wish &&
    !before.is.subject &&
    !before.is.filler &&
    !before.is.negation &&
    !before.is.modal &&
    !word.is.choose &&
    !word.inPhrase,
  ({ word, next, named }) => named && word.is.preposition && next?.is.subject && !next.is.pronoun && !word.is.through,
  (it) => it.named && startsSubject(it),
  ({ word, named, before }) => named && (word.is.request || (word.is.correction && !before.is.modal)),
  // "E not D", "D no E", "no the second one".
  ({ word, named, leadsToName, isNegated }) =>
    named && leadsToName && !isNegated && !word.is.auxiliary && (word.is.negation || word.is.no),
  ({ before, earlier }) => before.is.no && !before.is.negation && (earlier.correction || earlier.no),
  ({ word, before, named }) => before.is.no && !before.is.negation && named && !word.is.polite,
  ({ word, before, isOpening }) =>
    before.is.no &&
    !before.is.negation &&
    isOpening &&
    (word.is.article || word.is.subject || word.is.choose || word.is.correction),
  ({ before, isOpening, word }) =>
    before.is.exit || (before.is.undecided && isOpening && (word.is.subject || word.is.request)),
]

/** A refusal that stands after its object ends the clause: "AじゃなくてB". */
const endsInRefusal = ({ word, before }: Boundary, startsName: boolean) =>
  before.is.negationAfter && !word.is.negationAfter && startsName

/** Where each clause starts. People say several things at once, often without a comma. */
export function clauseStarts(words: readonly Word[], references: readonly Reference[], series: ReadonlySet<Reference>) {
  const starts = [0]
  let upcoming = 0
  let named: Reference | undefined
  let isOpening = true
  let isNegated = false

  for (let index = 0; index < words.length; index++) {
    const word = words[index]!
    const reference = references.at(upcoming)
    const startsName = reference?.start === index
    const before = index ? words[index - 1]! : undefined
    const isHeld = !before || (word.inPhrase && word.is === before.is) || (named && series.has(named))
    if (!isHeld) {
      const leadsToName = reference?.start === index + (tagsAt(words, index + 1).article ? 2 : 1)
      const boundary = {
        word,
        before,
        earlier: tagsAt(words, index - 2),
        next: words.at(index + 1),
        named,
        leadsToName,
        isOpening,
        isNegated,
      }
      const isNames = startsName || named?.end === index
      const mayCut = startsName ? before.is.no || before.is.exit : !word.content || (!isNames && !before.content)
      const isAfterAnswer = named?.form === 'yes-or-no' && !word.is.polite
      const cutsHere = mayCut && boundaries.some((test) => test(boundary))
      if (followsPause(word) || isAfterAnswer || endsInRefusal(boundary, startsName) || cutsHere) {
        starts.push(index)
        named = undefined
        isOpening = true
        isNegated = false
      }
    }
    if (startsName) {
      named = reference
      upcoming++
      index = reference.end - 1
    }
    isOpening &&= !startsName && !!isOpener(word)
    isNegated ||= !startsName && !!word.is.negation
  }
  return starts
}
