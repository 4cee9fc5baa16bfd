import type { Locale } from '../../locales/types'
import { NO_TAGS } from '../../text/tags'
import { isLetter } from '../parse/span'
import type { ReplyWord, Span } from '../parse/types'
import type { Fit } from './fits'

/** Whether words that name an option also choose it: surely, perhaps, or (undefined) not at all. */
type Weight = 'sure' | 'doubtful' | undefined

const isBadge = (word: ReplyWord | undefined) => word?.content && /^(\d+|[a-z])$/.test(word.key)

/** A word that a sentence may hold by chance. A time or a long number is never one. */
export const isCommon = ({ is, content, telling, key }: ReplyWord) =>
  !(content || telling) || is.everyday || is.months || is.command || (is.numbers && !key[2])

/** Naming is not choosing. `left` is the words of the clause that the option does not explain. */
export function weigh({ words, has }: Span, fit: Fit, left: ReplyWord[], { pastEnding }: Locale['words']): Weight {
  const first = words.indexOf(fit.words[0]!)
  const last = words.indexOf(fit.words.at(-1)!)
  const isLeft = (index: number) => index >= 0 && left.includes(words[index]!)
  const tagsAt = (index: number) => (index < 0 ? undefined : words.at(index))?.is ?? NO_TAGS
  const beforeAt = first - (tagsAt(first - 1).article ? 2 : 1)
  const before = tagsAt(beforeAt)
  const after = tagsAt(last + 1)
  const telling = fit.words.filter((word) => !isCommon(word))
  const isChosen = has.choose || has.praise
  const isChosenOutright = before.choose || after.praise || ((after.auxiliary || after.copula) && has.praise)
  const sureIf = (isSure: unknown) => (isSure ? 'sure' : left.length < 2 || isChosenOutright ? 'doubtful' : undefined)

  // "under Docs" says where an option lives, but "the one under Roadmap" is its neighbour.
  const isReference = before.relative && (!before.preposition || (has.one && fit.named))
  if (isReference || (before.about && !has.praise && (isLeft(beforeAt - 1) || !has.choose))) return
  // "no settings" and "the other panel" may mean anything but this one. "sign in" is not "Sign up".
  if (before.no || before.other || (!fit.whole && after.preposition && !words[last + 2])) return sureIf(false)
  // "this week" is not "Last week", and "let me check with my team" only puts the choice off.
  if (
    (!fit.whole && !telling.length && tagsAt(first - 1).pronoun && beforeAt < first - 1) ||
    (!isChosen && words.some(({ is, inPhrase }) => is.pause && inPhrase))
  )
    return sureIf(false)
  if (!left.length) return 'sure'
  // "Workspace 3" is not "Workspace".
  if (isLeft(last + 1) && isBadge(words[last + 1]) && !words[last + 2]?.content) return
  if (!telling.length) {
    const isMeant = tagsAt(first).command
      ? before.preposition
      : isChosenOutright || (has.choose && isLeft(first - 1) && tagsAt(first - 2).preposition)
    return fit.whole ? sureIf(isMeant) : undefined
  }

  const isDistinct = telling.length > 1 || telling[0]!.text < 'a' || fit.words.some(({ is }) => is.numbers)
  const isPart = !fit.whole || (!isDistinct && (telling[0]!.mended || isLetter(telling[0]!)))
  if (isPart && left.length > (!isDistinct ? 1 : isChosen ? 4 : 2)) return
  // "Dana Smith" is not "Dana Lee", and "Links Panel F" is not "Links Panel D".
  const isAltered = isDistinct ? left.some(isBadge) : isLeft(first - 1) || isLeft(last + 1) || telling[0]!.mended
  if (isPart && isAltered) return has.command && !isChosenOutright ? undefined : sureIf(false)
  // "Dana's manager" is not Dana, and "open google calendar" may not be Calendar.
  const { text, hits } = words[last]!
  const isOwner = isLeft(last + 1) && hits.some(({ name, at }) => name?.[at] && text.length > name[at].text.length)
  if (isOwner || (isLeft(first - 1) && tagsAt(first - 2).open && !isDistinct)) return sureIf(false)
  if (isChosen) return 'sure'

  // From here on there is no word of choosing, so it depends on where the name stands in the sentence.
  const verbFollows =
    after.auxiliary ||
    after.copula ||
    after.pronoun ||
    (isLeft(last + 1) &&
      (tagsAt(last + 2).article ||
        tagsAt(last + 2).pronoun ||
        (pastEnding && words[last + 1]!.text.endsWith(pastEnding))))
  // A subject is only talked about: "staging is down", "dark mode hurts my eyes".
  if (after.modal ? left.length > 2 : verbFollows) return sureIf(false)
  if (!words.slice(0, first).some((word) => word.content))
    return sureIf((isDistinct || !isPart) && !(has.command && left.length > 2))
  // Inside a long compound it is another thing altogether: "find business class flights".
  if (has.command && !isDistinct && isLeft(last + 1) && isLeft(last + 2) && left.length > 3) return
  // The object of an unknown verb may be having anything done to it: "restart staging", "I lost my key".
  const isSentOn = after.preposition && !after.from && isLeft(last + 2)
  const isCommanded = tagsAt(beforeAt - +!!(before.filler && !before.auxiliary)).command && !isSentOn
  const isDescribed =
    isLeft(first - 1) && (tagsAt(first - 2).article || isLeft(last + 1)) && !has.command && (first < 2 || !isLeft(0))
  return sureIf(
    before.preposition || isCommanded || isDescribed || (isDistinct && (before.auxiliary || before.numbers)),
  )
}
