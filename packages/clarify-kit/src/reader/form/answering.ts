import { joinTexts } from '../../session/outcome'
import { reviewOf } from '../../session/review'
import { answerTo, changed, withAnswers } from '../../session/series'
import { showing, type Turn } from '../../session/turn'
import type { Answers } from '../../session/types'
import type { Result } from './answer'
import { say } from './say'
import type { Scene } from './scene'
import type { Share } from './share'

export type Read = Share & Result

/** The turn that gives these answers. Those to other questions than the open one are said back. */
export function answering(given: Answers, { series, questions, current, settings }: Scene): Turn {
  const answered = questions.filter(({ id }) => Object.hasOwn(given, id))
  const answers = Object.fromEntries(answered.map((it) => [it.id, changed(series, it, given[it.id]!)]))
  const said = reviewOf(withAnswers(series, answers), settings)
    .options.filter(({ id }) => id !== current?.id && Object.hasOwn(answers, id))
    .map(({ label, sublabel }) => say('answeredLead', settings, { title: label, words: sublabel }))
  return { ...showing('several-questions'), answers, says: said.join(' ') }
}

/** Takes the answers that some shares give. With none, it shows the first question that they speak to. */
export function turnOf(shares: readonly Read[], scene: Scene, forHost?: string): Turn {
  const { series, said } = scene
  const entries = shares.flatMap(({ question, answer }) => (answer ? [[question.id, answer] as const] : []))
  const failed = shares.filter(({ answer }) => !answer)
  const unread = joinTexts(...failed.map(({ unread }) => unread), forHost || null) ?? undefined
  if (entries.length) {
    // An answer that was to change must not reach the review as it was.
    const due = failed.find(({ question, isChange }) => isChange && answerTo(series, question.id))
    return { ...answering(Object.fromEntries(entries), scene), unused: unread, goesTo: due?.question.id }
  }
  const { question, suggestedId: optionId, says } = failed[0]!
  const rule = 'previous-question'
  if (optionId === undefined)
    return { verdict: { kind: 'ask', rule, rest: unread && said.text }, goesTo: question.id, says }
  const guess = unread ? { text: said.text, rest: unread } : undefined
  return { verdict: { kind: 'confirm', optionId, rule }, goesTo: question.id, guess }
}
