import { ASKS_AHEAD, ASKS_TO_CHOOSE, HANDS_OVER, OFFERS, QUESTION, STEM, STEPS, WHICH_THING } from './cues'
import type { Line } from './lines'
import type { List } from './lists'
import { RECOMMENDED } from './options'

/** With more text than this after the question, the message has moved on. */
const MAX_AFTERWORD = 300

/** The cues backtrack, so they are tried on the start of a very long sentence alone. */
const MAX_SENTENCE = 400

const sentencesOf = (lines: Line[]) =>
  lines
    .flatMap(({ text }) =>
      text
        .replaceAll('’', "'")
        .trim()
        .split(/(?<=[.?!])\s+/),
    )
    .filter(Boolean)
    .map((sentence) => sentence.slice(0, MAX_SENTENCE))

/** The last words before the list. A question there may have a short remark after it: "You can pick two." */
const introOf = ({ before }: List) => sentencesOf(before.filter(({ text }) => text).slice(-1))

const asks = (sentence: string) => sentence.includes('?')

const itemTexts = ({ items }: List) => items.map(({ line, marker }) => line.text.slice(marker.length, MAX_SENTENCE))

/** "The planet?" may end a question that the intro began, but "Which OS?" is one of its own. */
function isOfQuestions(list: List) {
  const texts = itemTexts(list)
  const hasStem = STEM.test(introOf(list).at(-1) ?? '')
  return texts.filter((text) => (hasStem ? QUESTION.test(text) : asks(text))).length * 2 >= texts.length
}

const isYesOrNo = (list: List) => [/^yes\b/i, /^no\b/i].every((word) => itemTexts(list).some((text) => word.test(text)))

const hasOffer = (list: List) => OFFERS.test(introOf(list).at(-1) ?? '')

const isOffered = (list: List) =>
  list.items.some(({ marker, line }) => marker.isNamed || RECOMMENDED.test(line.text)) ||
  !list.before.at(-1)?.text ||
  hasOffer(list)

function namesItsKind(sentence: string, list: List) {
  const thing = WHICH_THING.exec(sentence)?.[1]?.toLowerCase()
  return !!thing && introOf(list).some((intro) => intro.toLowerCase().includes(`${thing}s`))
}

function questionAfter(list: List) {
  const sentences = sentencesOf(list.after)
  const invites = (sentence: string) =>
    ASKS_TO_CHOOSE.test(sentence) || namesItsKind(sentence, list) || (HANDS_OVER.test(sentence) && isOffered(list))
  const index = sentences.findIndex(invites)
  return index >= 0 && sentences.slice(index + 1).join(' ').length <= MAX_AFTERWORD ? sentences[index] : undefined
}

function questionBefore(list: List) {
  const intro = introOf(list)
  // "How do you brew tea? It's simple:" goes on to answer itself.
  const candidates = intro.at(-1)?.endsWith(':') ? intro.slice(-1) : intro.slice(-2)
  return candidates.findLast(
    (sentence) =>
      [ASKS_AHEAD, ASKS_TO_CHOOSE, STEM].some((cue) => cue.test(sentence)) || (asks(sentence) && isYesOrNo(list)),
  )
}

/** A plain list after "Option A" and "Option B" gives reasons or next steps, unless it is offered in its own right. */
export function withoutAfterthought(lists: List[]) {
  const [last, earlier] = [lists.at(-1), lists.at(-2)]
  const standsAlone = last && (last.items[0]!.marker.isNamed || hasOffer(last) || questionBefore(last))
  const isAfterthought = earlier?.items[0]!.marker.isNamed && !standsAlone
  return isAfterthought ? lists.slice(0, -1) : lists
}

/** Whether the message asks the reader to pick from its last list, and its wording if that can stand alone. */
export function invitationTo(list: List, earlier?: List): { text?: string } | undefined {
  const isOneOfSeveral = earlier && questionBefore(earlier)
  if (isOneOfSeveral || isOfQuestions(list) || STEPS.test(introOf(list).at(-1) ?? '')) return undefined

  const [before, after] = [questionBefore(list), questionAfter(list)]
  const closing = sentencesOf(list.after)
  const hasMovedOn = closing.some(asks) || closing.join(' ').length > MAX_AFTERWORD
  if (!after && (!before || hasMovedOn)) return undefined
  const text = [before, after].find((sentence) => sentence?.endsWith('?'))
  return text ? { text } : {}
}
