import { isLetter } from '../parse/span'
import type { ReplyWord } from '../parse/types'
import { isLeft, tagsAt, type Mention } from './mention'

const isBadge = (word: ReplyWord | undefined) => word?.content && /^(\d+|[a-z])$/.test(word.key)

/** "next to Roadmap", "less than $300", "I'm on Free". But "under Docs" says where the option itself lives. */
const isPointOfReference = ({ before, has, fit, words, first, last }: Mention) =>
  (before.relative && (!before.preposition || (has.one && fit.named))) ||
  words.slice(first, last).some(({ is, hits }) => is.relative && !(is.preposition || is.filler || hits.length))

/** "a note about billing". */
const isTopic = (it: Mention) => it.before.about && !it.has.praise && (isLeft(it, it.beforeAt - 1) || !it.has.choose)

/** "no settings" and "the other panel" may mean anything but this one. */
const isSetAside = ({ before }: Mention) => before.no || before.other

/** "sign in" is not "Sign up", nor "this week" "Last week", though only a stop word differs. */
const differsInStopWord = ({ fit, words, first, last, beforeAt, after, telling }: Mention) =>
  !fit.whole &&
  ((after.preposition && last + 2 === words.length) ||
    (!telling.length && beforeAt < first - 1 && words[first - 1]!.is.pronoun))

/** "let me check with my team". */
const isPutOff = ({ isChosen, words }: Mention) => !isChosen && words.some(({ is, inPhrase }) => is.pause && inPhrase)

/** "Workspace 3" is not "Workspace". */
const hasOtherBadge = (it: Mention) =>
  isLeft(it, it.last + 1) && isBadge(it.words[it.last + 1]) && !it.words[it.last + 2]?.content

/** A name as common as "Today" or "Help" needs the verb, or the preposition, right beside it. */
const isCommonNameMeant = (it: Mention) =>
  it.words[it.first]!.is.command
    ? it.before.preposition
    : it.isChosenOutright || (it.has.choose && isLeft(it, it.first - 1) && tagsAt(it.words, it.first - 2).preposition)

/** Less than a whole name, or a whole one that is a single letter or a single mended word. */
const isSlight = ({ fit, isDistinct, telling }: Mention) =>
  !fit.whole || (!isDistinct && (telling[0]!.mended || isLetter(telling[0]!)))

/** In "the guest network", the last word only says what kind of thing the options are. */
const endsInKind = ({ beforeAt, first, last, words }: Mention) => beforeAt < first - 1 && last + 2 === words.length

/** "Dana Smith" is not "Dana Lee", and "Links Panel F" is not "Links Panel D". */
function isAltered(it: Mention) {
  if (it.isDistinct) return it.left.some(isBadge)
  return isLeft(it, it.first - 1) || (isLeft(it, it.last + 1) && !endsInKind(it)) || it.telling[0]!.mended
}

/** "Dana's manager" is not Dana, and "open google calendar" may not be Calendar. */
function namesSomethingElse(it: Mention) {
  const { text, hits } = it.words[it.last]!
  const isOwner =
    isLeft(it, it.last + 1) && hits.some(({ name, at }) => name?.[at] && text.length > name[at].text.length)
  return isOwner || (!it.isDistinct && isLeft(it, it.first - 1) && tagsAt(it.words, it.first - 2).open)
}

/** "staging is down", "dark mode hurts my eyes". But "the small one would suffice" accepts it. */
function isSubject(it: Mention) {
  const { words, last, after, pastEnding } = it
  if (after.modal) return it.left.length > 2
  const next = tagsAt(words, last + 2)
  const isVerb =
    isLeft(it, last + 1) && (next.article || next.pronoun || (pastEnding && words[last + 1]!.text.endsWith(pastEnding)))
  return after.auxiliary || after.copula || after.pronoun || isVerb
}

/** "find business class flights to Oslo". */
const isInCompound = (it: Mention) =>
  it.has.command && !it.isDistinct && it.left.length > 3 && isLeft(it, it.last + 1) && isLeft(it, it.last + 2)

/** It follows a preposition, a verb of looking for it or an adjective. After an unknown verb, anything may be meant. */
function standsAsAnswer(it: Mention) {
  const { words, has, first, last, before, after } = it
  const isSentOn = after.preposition && !after.from && isLeft(it, last + 2)
  const isSought = tagsAt(words, it.beforeAt - +!!(before.filler && !before.auxiliary)).command && !isSentOn
  const isDescribed =
    isLeft(it, first - 1) &&
    (tagsAt(words, first - 2).article || isLeft(it, last + 1)) &&
    !has.command &&
    (first < 2 || !isLeft(it, 0))
  return before.preposition || isSought || isDescribed || (it.isDistinct && (before.auxiliary || before.numbers))
}

/** Naming is not choosing. A mention chooses surely, or is worth a "Did you mean…?", or (undefined) is neither. */
export function weigh(it: Mention): 'sure' | 'doubtful' | undefined {
  const { words, has, left, isChosen, isDistinct } = it
  // The more else that a clause says, the less likely that a doubtful mention is what it is about.
  const doubtful = left.length < 2 || it.isChosenOutright ? 'doubtful' : undefined
  const sureIf = (isSure: unknown) => (isSure ? 'sure' : doubtful)

  if (isPointOfReference(it) || isTopic(it)) return
  if (isSetAside(it) || differsInStopWord(it) || isPutOff(it)) return doubtful
  if (!left.length) return 'sure'
  if (hasOtherBadge(it)) return
  if (!it.telling.length) return it.fit.whole ? sureIf(isCommonNameMeant(it)) : undefined

  const slight = isSlight(it)
  if (slight && left.length > (!isDistinct ? 1 : isChosen ? 4 : 2)) return
  if (slight && isAltered(it)) return has.command && !it.isChosenOutright ? undefined : doubtful
  if (namesSomethingElse(it)) return doubtful
  if (isChosen) return 'sure'

  // With no word of choosing, it depends on where the name stands in the sentence.
  if (isSubject(it)) return doubtful
  const opensClause = !words.slice(0, it.first).some((word) => word.content)
  if (opensClause) return sureIf((isDistinct || !slight || endsInKind(it)) && !(has.command && left.length > 2))
  return isInCompound(it) ? undefined : sureIf(standsAsAnswer(it))
}
