import { formsIn } from './queue'
import { answerTo, deliveredBy, isSameForm } from './series'
import { remember, type Guess, type State } from './state'
import type { Turn } from './turn'
import type { Outcome, Verdict } from './types'

const FORWARDED_WHOLE: readonly Verdict['kind'][] = ['question', 'remark', 'other', 'new-topic', 'give-up', 'pass']

/** The text that the host must still route. Whatever the kit did not use goes back, so that nothing is lost. */
export function forwardOf({ verdict, answers, unused, sends, insists }: Turn, text: string) {
  if (sends) return sends
  // An answer in a series carries its own words, and its note.
  if (answers) return unused ?? null
  if (verdict.kind === 'detail') return [verdict.request, verdict.rest].filter(Boolean).join(' ')
  return insists || FORWARDED_WHOLE.includes(verdict.kind) ? text : (verdict.rest ?? null)
}

export const joinTexts = (...texts: (string | null | undefined)[]) => {
  const given = texts.filter((text) => typeof text === 'string')
  return given.length ? given.join('\n') : null
}

export function pickedBy(turn: Turn | undefined): readonly string[] {
  const { verdict } = turn ?? {}
  return verdict?.kind === 'select' ? [verdict.optionId] : verdict?.kind === 'select-many' ? verdict.optionIds : []
}

/** What a "Did you mean…?" held back. In a series its rest is a note, and declined it may be an own answer. */
function ofGuess({ text, rest }: Guess, { suggestedIds, amending }: State, turn: Turn | undefined) {
  if (turn?.coversGuess || turn?.sends === text) return null
  const isTaken = pickedBy(turn).includes(amending?.optionId ?? suggestedIds[0]!)
  if (isTaken) return turn!.answers ? null : rest
  return turn?.ownAnswer ? null : text
}

/** The person's words in a form that will not be delivered: it has ended early, or their question is ruled out. */
function droppedFrom(before: State, after: State, turn: Turn | undefined) {
  return formsIn(before).flatMap((series) => {
    const delivered = turn && series === before.memory.series && deliveredBy(turn, series)
    const kept = delivered ? { ...series, answers: delivered } : formsIn(after).find((it) => isSameForm(it, series))
    return series.questions.flatMap(({ id, input }) => {
      const { other, note } = answerTo(series, id) ?? {}
      // The value of a field was meant for the form alone.
      return kept && answerTo(kept, id) ? [] : [input ? null : other, note]
    })
  })
}

/** A turn that forwards text lets go of the text held before it, so that none is overtaken. */
export const lettingGo = (after: State, turn: Turn, text: string) =>
  (after.memory.guess ?? after.memory.held) && forwardOf(turn, text)
    ? remember(after, { guess: turn.guess ?? null, held: turn.held ?? null })
    : after

/** The earlier words that the kit was holding, and lets go of with this change. */
export function freedBy(before: State, after: State, turn?: Turn) {
  const { guess, held } = before.memory
  const isHeldPicked = pickedBy(turn).length > 0 && !turn!.opens && !turn!.corrects
  return joinTexts(
    ...droppedFrom(before, after, turn),
    held && after.memory.held !== held ? (isHeldPicked ? held.rest : held.text) : null,
    guess && after.memory.guess !== guess ? ofGuess(guess, before, turn) : null,
  )
}

export function toOutcome(turn: Turn, text: string, source: Outcome['source'], before: State, after: State): Outcome {
  const { verdict, answer, opens, corrects, provenance = 'deterministic' } = turn
  const message = answer ?? (after.prompt === before.prompt ? null : (after.prompt?.text ?? null))
  const question = opens ?? corrects ?? (verdict.kind === 'pass' ? null : before.question)
  const own = turn.ownAnswer ?? text
  const forward = joinTexts(freedBy(before, after, turn), forwardOf(turn, own))
  const isNote = forward && question?.approval && !question.approval.forwardsNote && pickedBy(turn).includes('deny')
  const words = isNote ? { forward: null, note: forward } : { forward }
  return { ...verdict, text: own, source, ...words, message, provenance, question }
}
