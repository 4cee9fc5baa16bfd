import { limitsOf } from '../../question'
import { hasAnswers } from '../../session/series'
import type { Settings, State } from '../../session/state'
import { showing, type Turn } from '../../session/turn'
import { unfoldOffset } from '../text/fold'
import { readInView } from '../turns/lists'
import { isFirmYes } from '../words/word'
import { noAnswer } from './no-answer'
import { say } from './say'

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

/** "/new" is a command, and "/var/data" is a path. */
export const isPath = (text: string) => /^\s*\/\S*[/.]/.test(text)

/** A note is one stretch of the reply: all that follows the pick, or else all of it. */
function withWholeNote(turn: Turn, text: string, state: State, settings: Settings): Turn {
  const { verdict } = turn
  const { references, words } = readInView(state, text, settings).reply
  const at = verdict.rest ? text.lastIndexOf(verdict.rest) : -1
  const pickAt = references[0] ? unfoldOffset(text, words[references[0].start]!.at) : 0
  if (!verdict.rest || (at >= 0 && at + verdict.rest.length <= pickAt)) return turn
  const rest = at > pickAt ? text.slice(at).trim() : text
  // "lint and mypy", where the list has no mypy.
  const { multiple, allowOther, id } = state.question!
  const joiner = words.findLast((word) => unfoldOffset(text, word.at) < at)
  const tail = words.slice(words.indexOf(joiner!) + 1)
  const isOwn = multiple && allowOther && joiner?.is.and && tail.length < 4 && tail.every(({ content, is }) => (content && !is.action && !is.command) || is.article || is.polite)
  if (isOwn && verdict.kind === 'select-many') return { ...turn, verdict: { ...verdict, rest: undefined }, answers: { [id]: { optionIds: verdict.optionIds, other: rest } } }
  return { ...turn, verdict: { ...verdict, rest } }
}

/** A list's turn, as a form has it. */
export function keepingForm(turn: Turn, text: string, state: State, settings: Settings): Turn {
  const { verdict } = turn
  const { question, confirming, memory } = state
  const { allowOther, skippable, multiple } = question!
  if (!memory.series || turn.corrects || turn.ownAnswer || verdict.rule === 'too-long') return turn
  const reply = readInView(state, text, settings)
  const { has, words } = reply.reply
  const isAtStake = hasAnswers(memory.series)
  const forwarded: Turn = { verdict: { kind: 'remark', rule: verdict.rule }, consult: turn.consult }

  switch (verdict.kind) {
    case 'select':
    case 'select-many': {
      // "ok thanks" is for whoever spoke last.
      const isCourtesy = words.every(({ is }) => is.polite || is.praise || is.pause) && !words.some(isFirmYes) && reply.evidence !== 'literal'
      return isCourtesy && memory.hostSpoke ? showing('asked-again') : withWholeNote(turn, text, state, settings)
    }
    case 'other':
      return noAnswer(text, state, settings) ?? turn
    case 'pass':
      return allowOther && verdict.rule === 'slash-command' && (isPath(text) || state.status === 'refining') ? OWN_ANSWER : turn
    case 'exit':
    case 'confirm-exit':
      if (confirming === 'exit') return turn
      // "leave it as is" speaks of the matter, and not of the form.
      if (!has.exit && !has.stop && !has.farewell && !has.whole) return allowOther ? OWN_ANSWER : forwarded
      return isAtStake ? leaving(verdict.rest, settings) : turn
    case 'reject':
      if (!multiple || verdict.optionIds?.length || verdict.rest || state.selectedIds.length) return turn
      if (limitsOf(question!).min === 0) return { verdict: { kind: 'select-many', optionIds: [], rule: verdict.rule } }
      return skippable ? { verdict: { kind: 'skip', rule: 'skip' } } : turn
    case 'reject-list':
      if (skippable && (multiple || !allowOther)) return { verdict: { kind: 'skip', rule: 'skip' } }
      return allowOther || !isAtStake ? turn : required(settings)
    case 'detail':
      return isAtStake ? forwarded : turn
    case 'more':
      return question!.cursor && settings.loadOptions ? turn : showing('page')
    case 'new-topic':
    case 'give-up':
      return forwarded
    default:
      return turn
  }
}
