import type { Question } from '../../question/types'
import { follow, type Lexicon } from '../text/lexicon'
import { tagsOf, type Tags } from '../text/tags'
import { toTokens, type Token } from '../text/tokens'
import { isLetter, tagsAt } from '../words/word'
import type { Asked, List } from './types'

/** The dot of "Dr. Lee" ends no sentence. */
const startsSentence = ({ gap }: Token, before: Token) =>
  /[!?。\n]/.test(gap) || (/\.\S*\s/.test(gap) && (before.text.length > 2 || before.is.numbers))

/** The sentences that ask. Others only set the scene: the "contacts" of "Two contacts match. Which one?". */
function askingPart(tokens: readonly Token[], text: string) {
  const asking: Token[] = []
  let start = 0
  for (let index = 1; index < tokens.length; index++) {
    if (!startsSentence(tokens[index]!, tokens[index - 1]!)) continue
    if (tokens[index]!.gap.includes('?')) asking.push(...tokens.slice(start, index))
    start = index
  }
  const words = asking.length && !/[?？]\W*$/.test(text) ? asking : asking.concat(tokens.slice(start))
  // "Allow?" and "Is that OK?" ask about what came before. "Do you need it?" does not.
  const isOnlyLeave =
    (!asking.length && !/[?？]/.test(text)) ||
    words.every(({ content, is }) => is.grants || !(content || is.wh || is.stop || is.wants || is.prefers))
  return { words, isOnlyLeave }
}

export const isConsequential = ({ destroys, commits, sends, grants }: Tags) =>
  !!(destroys || commits || sends || grants)

/** Some languages put the verb last, where its ending shows it. */
export function isLastVerb(index: number, sentence: readonly Token[], { infinitiveEndings }: Lexicon) {
  const isLast = index === sentence.length - 1 || sentence[index + 1]!.gap.includes('?')
  if (isLast) return infinitiveEndings.some((ending) => sentence[index]!.text.endsWith(ending))
  return tagsAt(sentence, index + 1).inflections && !sentence.slice(index + 1).some(({ content }) => content)
}

/** The "la" of "¿La borro?" is an object, though it is spelt like an article. */
const mayBeObject = (sentence: readonly Token[], index: number, { knowsGrammar }: Lexicon) =>
  !knowsGrammar && sentence[index]!.gap.includes('¿')

function verbsIn(sentence: readonly Token[], lexicon: Lexicon) {
  return sentence.filter(({ is, content, gap }, index) => {
    const before = tagsAt(sentence, index - 1)
    const opens = index === 0 || /[,.!?¿]/.test(gap)
    const isNoun = before.article || before.wh || before.negation || (before.preposition && !before.through)
    // "¿Cuáles borro?" has no subject to tell its verb from a noun.
    const isBareVerb = !lexicon.knowsGrammar && before.wh && (is.destroys || index === sentence.length - 1)
    if (isNoun && !opens && !isBareVerb && !(before.article && mayBeObject(sentence, index - 1, lexicon))) return false
    // Where the verb comes last, a question opens with its object.
    const followsLead =
      (opens && (lexicon.knowsGrammar || gap.includes('¿'))) ||
      before.subject ||
      before.modal ||
      before.wish ||
      before.request
    if (is.alsoNoun) return followsLead || before.through
    if (is.action || is.stop || is.open || isConsequential(is) || is.denies) return true
    return (
      content && !is.numbers && !isLetter(sentence[index]!) && (followsLead || isLastVerb(index, sentence, lexicon))
    )
  })
}

/** The verbs of "should be removed", which have an ending that hides them from the lexicon. */
function passiveVerbsIn(tokens: readonly Token[], { root, pastEnding }: Lexicon) {
  return tokens.flatMap(({ text }, index) => {
    if (!pastEnding || !tagsAt(tokens, index - 1).filler || !text.endsWith(pastEnding)) return []
    const stems = [1, 2, 3].map((cut) => follow(root, text.slice(0, -cut)))
    return stems.filter((stem) => !!stem)
  })
}

/** "Delete it?" and "Shall I go on?", but not "Size?", "Tea or coffee?" or "Is it one of these?". */
function asksWhether(words: readonly Token[], has: Tags, verbs: readonly Token[]) {
  const first = tagsAt(words, 0)
  const second = tagsAt(words, 1)
  const offersChoice =
    has.wh ||
    has.or ||
    has.any ||
    has.one ||
    has.member ||
    has.points ||
    words.some(({ is }) => is.picks && !is.auxiliary && !is.yes)
  const opensAsQuestion = first.auxiliary || first.request || first.wish || first.indirect || has.questionMark
  const opensWithVerb = verbs.length > 0 && (second.article || second.pronoun || isConsequential(tagsOf(verbs)))
  return !offersChoice && !!(opensAsQuestion || opensWithVerb)
}

export function askedOf({ text, request, header }: Question, lexicon: Lexicon): Asked {
  const question = toTokens(text ?? '', lexicon)
  const wish = toTokens(request ?? '', lexicon)
  const title = toTokens(header ?? '', lexicon)
  const isHead = (_: Token, index: number) => tagsAt(question, index - 1).which || tagsAt(question, index - 2).which
  const heads = question.filter(isHead)
  const { words, isOnlyLeave } = askingPart(question, text ?? '')
  const allVerbs = verbsIn(question, lexicon).filter((verb) => !heads.includes(verb) || !verb.is.alsoNoun)
  // In "Want to review it before I send it?", the sending is not what is asked.
  const aside = words.findIndex(
    ({ is }, index) => index > 0 && (is.earlierThan || is.condition || is.reason) && !is.wh && !is.yes,
  )
  const main = aside < 0 || words.slice(aside).some(({ is }) => is.wh) ? words : words.slice(0, aside)
  const ownVerbs = isOnlyLeave ? allVerbs : allVerbs.filter((verb) => main.includes(verb))
  const requestVerbs = verbsIn(wish, lexicon)
  const has = tagsOf(words)
  // Of a sentence that sets the scene, only what is yet to be done counts: "It wants to delete…".
  const planned = allVerbs.filter((verb) => {
    const { wish, modal, through } = tagsAt(question, question.indexOf(verb) - 1)
    return wish || modal || through
  })
  const does = tagsOf([...ownVerbs, ...planned, ...requestVerbs, ...passiveVerbsIn(question, lexicon)])
  // To "How should I send it?", the sending is settled already.
  const isAtStake = !!(does.destroys || does.cancels || does.commits || does.grants || (does.sends && !has.manner))
  return {
    nouns: question.concat(wish, title).filter((it) => it.content && !it.is.numbers && !isLetter(it)),
    heads: heads.concat(title),
    title,
    verbs: ownVerbs.concat(requestVerbs),
    words: isOnlyLeave ? question : words,
    isAtStake,
    destroys: !!(does.destroys || does.cancels),
    isWhether: /[?？]/.test(text ?? '') && asksWhether(words, has, ownVerbs),
    isWhich: !!(has.wh || has.or),
    isOnlyLeave,
    isNegated: !isOnlyLeave && !!(has.negation && !has.no),
  }
}

/** Whether the list was shown for doing something to an option, so that opening one is another matter. */
export function isForAction({ asked }: List) {
  const { action, stop, open } = tagsOf(asked.verbs)
  return (action || stop) && !open
}

/** Whether the question is about stopping or refusing something, so that "continue" and "deny" change sides. */
export function isForStopping({ asked }: List) {
  const { stop, denies } = tagsOf(asked.verbs)
  return !asked.isOnlyLeave && (stop || denies)
}
