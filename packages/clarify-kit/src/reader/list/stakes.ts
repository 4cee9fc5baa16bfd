import type { Option, Role } from '../../question/types'
import type { Lexicon } from '../text/lexicon'
import type { Token } from '../text/tokens'
import { tagsAt } from '../words/word'
import { isConsequential } from './asked'
import { isSameVerb, readLabel, type Label } from './label'
import type { Asked, Stakes } from './types'

/** A list with its labels read. */
interface Offer {
  readonly labels: readonly Label[]
  readonly asked: Asked
  readonly lexicon: Lexicon
}

const nounsIn = ({ words, verb }: Label) => words.filter((word) => word.content && word !== verb).length

/** "No", "Deny", "Don't save", "Not now". "Do not disturb" and "No sugar" refuse nothing that was asked. */
function refuses(label: Label, { labels, asked, lexicon }: Offer) {
  const { words, has, verb, isAsked } = label
  if (label.saysNo) return true
  // "Block" and "Decline the demo" are acts of their own, except beside something that allows.
  if (verb?.is.denies) {
    const isPlain = !verb.is.destroys && !nounsIn(label) && (!asked.isWhich || labels.length < 4)
    return !isAsked && (isPlain || labels.some((it) => it.verb?.is.grants))
  }
  if (has.later) return !verb && !nounsIn(label)
  if (!label.isNegated) return false
  const others = [...asked.words, ...labels.flatMap((it) => (it === label ? [] : it.words.slice(0, 1)))]
  const isOfOthers = (word: Token) =>
    (word.content || word.is.choose) && others.some((other) => isSameVerb(word, other, lexicon))
  return words.some((word) => isConsequential(word.is) || word.is.lasting || isOfOthers(word))
}

/** "Cancel" steps back. "Cancel membership" destroys, and so does "Cancel" under "Cancel the membership?". */
const cancels = (label: Label) => !!label.verb?.is.cancels && (label.isAsked || nounsIn(label) > 0)

const destroys = (label: Label) => !!label.verb?.is.destroys || cancels(label)

/** "Cancel", "Keep it", "None of these", "No tip": a way out, which makes no acts of the other options. */
function yields(label: Label, { labels }: Offer) {
  const { words, has, verb, isAsked } = label
  const first = tagsAt(words, 0)
  if (first.no || first.none || first.exit || (has.back && !nounsIn(label)) || (first.negation && words.length === 1))
    return true
  if (!verb || isAsked) return false
  // Beside what was asked, to continue is to go on without it.
  return !!(verb.is.stop ? !cancels(label) : verb.is.keeps || (verb.is.stay && labels.some((it) => it.isAsked)))
}

/** The "permanently" of "Delete permanently" is about the thing, and not about asking again. */
const lasts = (label: Label) => label.words.some(({ is }) => is.lasting && !(is.forever && destroys(label)))

function agrees({ words, has, verb, isAsked }: Label, asked: Asked) {
  return tagsAt(words, 0).yes || verb?.is.stay || has.once || has.lasting || (isAsked && !asked.isWhich)
}

/** Whether a yes to the question is a yes to a label. To "Do you still need it?", it is no yes to Delete. */
function answersQuestion({ labels, asked }: Offer) {
  const saysYesOrNo = labels.some(
    ({ saysNo, verb, words }) =>
      saysNo || (verb?.is.denies && !verb.is.destroys) || verb?.is.grants || tagsAt(words, 0).yes,
  )
  if (saysYesOrNo || asked.isOnlyLeave || asked.isWhich) return true
  const deeds = labels.filter((label) =>
    label.verb ? isConsequential(label.verb.is) || cancels(label) : tagsAt(label.words, 0).action,
  )
  const isAlike = (label: Label) => (destroys(label) ? asked.destroys : asked.isAtStake && !asked.destroys)
  return !asked.isNegated && (!deeds.length || labels.some(({ isAsked }) => isAsked) || deeds.some(isAlike))
}

/** Hosts will not mark every option that destroys, spends, sends or grants, so the kit works that out. */
export function stakesOf(
  options: readonly Option[],
  names: readonly (readonly Token[])[],
  asked: Asked,
  lexicon: Lexicon,
): Stakes {
  const labels = names.map((tokens) => readLabel(tokens, asked, lexicon))
  const offer = { labels, asked, lexicon }
  const refusing = labels.map((label, option) => options[option]!.role?.startsWith('deny') ?? refuses(label, offer))
  const yielding = labels.map((label) => yields(label, offer))
  const hasRefusal = refusing.includes(true)
  // With no "No", a way out beside one thing to do still asks whether.
  const isOneOffer =
    (labels.length === 2 && asked.words.length > 0) || labels.some((it) => it.isAsked || it.has.stay || lasts(it))
  const isWhether = hasRefusal || asked.isWhether || (!asked.isWhich && isOneOffer && yielding.includes(true))
  const denying = isWhether && !hasRefusal ? yielding : refusing

  const isAnswerable = answersQuestion(offer)

  function roleOf(label: Label, option: number): Role | undefined {
    if (!isAnswerable) return
    if (denying[option]) return lasts(label) ? 'deny-always' : 'deny'
    const isTheOther = labels.length === 2 && denying[1 - option]
    const allows = label.verb?.is.grants || isTheOther || (isWhether && !yielding[option] && agrees(label, asked))
    if (allows) return lasts(label) ? 'allow-always' : 'allow'
  }

  const roles = labels.map((label, option) => options[option]!.role ?? roleOf(label, option))
  const acts = new Set<number>()
  const declining = new Set<number>()
  labels.forEach((label, option) => {
    const role = roles[option]
    const declines = role ? role.startsWith('deny') : yielding[option] || refusing[option]
    const hasOwnStakes =
      !!label.verb && !(declines && label.verb.is.denies) && (isConsequential(label.verb.is) || cancels(label))
    if (declines) declining.add(option)
    if (options[option]!.confirm ?? (hasOwnStakes || (!declines && (isWhether || asked.isAtStake || !!role))))
      acts.add(option)
  })
  return {
    acts,
    roles,
    verbs: labels.map(({ verb }) => verb),
    declining,
    destroys: asked.destroys || labels.some((label, option) => destroys(label) && !declining.has(option)),
  }
}
