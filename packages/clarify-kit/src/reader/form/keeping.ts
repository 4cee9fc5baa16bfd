import { limitsOf } from '../../question'
import { answerTo, hasAnswers } from '../../session/series'
import type { Settings, State } from '../../session/state'
import { showing, type Turn } from '../../session/turn'
import { unfoldOffset } from '../text/fold'
import { tagsOf } from '../text/tags'
import { readInView, tokensOf } from '../turns/lists'
import { isFirmYes } from '../words/word'
import { noAnswer } from './no-answer'
import { say } from './say'
import { suggestion } from './suggestion'
import { withoutTalkedAbout } from './ticks'

// What would end a lone list must not cost a form its answers.

export const required = (settings: Settings, rest?: string): Turn => ({
  verdict: { kind: 'ask', rule: 'required', rest },
  says: say('requiredLead', settings),
})

export const leaving = (rest: string | undefined, settings: Settings): Turn => ({
  verdict: { kind: 'confirm-exit', rule: 'exit', rest },
  says: say('leavingLead', settings),
})

const OWN_ANSWER: Turn = { verdict: { kind: 'other', rule: 'own-answer' } }
const SKIP: Turn = { verdict: { kind: 'skip', rule: 'skip' } }

/** "/new" is a command, and "/var/data" is a path. */
export const isPath = (text: string) => /^\s*\/\S*[/.]/.test(text)

/** A note is one stretch of the reply: all that stands before the pick, all that follows it, or else the whole. */
function wholeNote(rest: string, text: string, state: State, settings: Settings) {
  const { references, words } = readInView(state, text, settings).reply
  const at = text.lastIndexOf(rest)
  const pickAt = references[0] ? unfoldOffset(text, words[references[0].start]!.at) : 0
  if (at >= 0 && at + rest.length <= pickAt) return rest
  return at > pickAt ? text.slice(at).trim() : text
}

/** A list's turn, as a form has it. */
export function keepingForm(turn: Turn, text: string, state: State, settings: Settings): Turn {
  const { verdict } = turn
  const { question, confirming, memory } = state
  const { allowOther, skippable, multiple } = question!
  // A declined guess is no reason to give up the answer that stands.
  if (memory.series && turn.ownAnswer && answerTo(memory.series, question!.id))
    return { ...showing('declined'), answers: {} }
  if (!memory.series || turn.corrects || turn.ownAnswer || verdict.rule === 'too-long') return turn
  const reply = readInView(state, text, settings)
  const { has, words } = reply.reply
  const isAtStake = hasAnswers(memory.series)
  const forwarded: Turn = { verdict: { kind: 'remark', rule: verdict.rule }, consult: turn.consult }

  switch (verdict.kind) {
    case 'select':
    case 'select-many': {
      // "ok thanks" is for whoever spoke last.
      const isCourtesy =
        words.every(({ is }) => is.polite || is.praise || is.pause) &&
        !words.some(isFirmYes) &&
        reply.evidence !== 'literal'
      if (isCourtesy && memory.hostSpoke) return showing('asked-again')
      return verdict.rest
        ? { ...turn, verdict: { ...verdict, rest: wholeNote(verdict.rest, text, state, settings) } }
        : turn
    }
    case 'other':
      return (
        noAnswer(text, state, settings) ??
        (state.status === 'refining' ? turn : (suggestion(text, state, settings) ?? turn))
      )
    case 'confirm': {
      // "three days" is not "One day".
      const hasOwnNumber = words.some(({ is, hits }) => is.numbers && !is.one && !hits.length)
      const isPartial = reply.reply.references.every(({ likeness }) => likeness && !likeness.isWhole)
      if (allowOther && hasOwnNumber && isPartial) return OWN_ANSWER
      const rest = turn.guess?.text === text && turn.guess.rest
      return rest ? { ...turn, guess: { text, rest: wholeNote(rest, text, state, settings) } } : turn
    }
    case 'pass':
      return allowOther && verdict.rule === 'slash-command' && (isPath(text) || state.status === 'refining')
        ? OWN_ANSWER
        : turn
    case 'exit':
    case 'confirm-exit':
      if (confirming === 'exit') return turn
      // "leave it as is" speaks of the matter, and not of the form.
      if (!has.exit && !has.farewell && !has.whole && (!has.stop || reply.saysMore))
        return allowOther ? OWN_ANSWER : forwarded
      return isAtStake ? leaving(verdict.rest, settings) : turn
    case 'reject': {
      const typed = tagsOf(tokensOf(text, settings))
      if (allowOther && typed.keeps && !typed.negation && !typed.no && !verdict.optionIds?.length) return OWN_ANSWER
      if (!multiple || verdict.optionIds?.length || verdict.rest || state.selectedIds.length) return turn
      if (limitsOf(question!).min === 0) return { verdict: { kind: 'select-many', optionIds: [], rule: verdict.rule } }
      return skippable ? SKIP : turn
    }
    case 'reject-list':
      if (skippable && (multiple || !allowOther)) return SKIP
      return allowOther || !isAtStake ? turn : required(settings)
    case 'ask':
      return turn.ticks ? withoutTalkedAbout(turn, text, state, settings) : turn
    case 'detail':
      return memory.series.questions.length > 1 ? forwarded : turn
    case 'more':
      return question!.cursor && settings.loadOptions ? turn : showing('page')
    case 'new-topic':
    case 'give-up':
      return reply.asks ? { ...forwarded, verdict: { kind: 'question', rule: 'question' } } : forwarded
    default:
      return turn
  }
}
