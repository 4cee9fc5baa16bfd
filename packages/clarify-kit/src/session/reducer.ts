import { controlsFor } from './controls'
import { corrected } from './correction'
import { withPick, withPicks } from './earlier'
import { close, introduce, open, present } from './lifecycle'
import { turnedTo } from './paging'
import { promptFor, toPrompt } from './prompts'
import { loadedReader } from './reader'
import { showStep } from './review'
import { answerTo, deliveredBy, firstUnanswered, withAnswers } from './series'
import { initialState, remember, withSettlement, type Settings, type State } from './state'
import type { Turn } from './turn'

export function toggle(state: State, optionId: string): State {
  const isTicked = (id: string) => state.selectedIds.includes(id) !== (id === optionId)
  return { ...state, selectedIds: state.question!.options.map(({ id }) => id).filter(isTicked) }
}

function picked(state: State, selectedIds: readonly string[], soft: boolean, settings: Settings): State {
  const question = state.question!
  const { narrowedIds, page } = (selectedIds.length ? turnedTo(state, selectedIds[0]!) : state).memory
  const selected: State = { ...close(state, state.memory.left), status: 'selected', question, selectedIds }
  return withPick(remember(selected, { narrowedIds, page }), question, selectedIds, soft, settings)
}

/** After these a correction may still be for the list before. */
const NO_ATTEMPT: readonly Turn['verdict']['kind'][] = ['hesitate', 'question', 'remark', 'answer', 'ask']

function transition(state: State, turn: Turn, settings: Settings): State {
  const { verdict, cause, provenance, isMiss, guess = null, view, ticks } = turn
  const { question, status, attemptCount, hesitationCount, memory } = state
  const heard = remember(state, {
    saidNo: cause === 'bare-no',
    modelSuggested: !!provenance,
    guess,
    tried: memory.tried || !!ticks || !NO_ATTEMPT.includes(verdict.kind),
    unused: turn.unread ?? null,
    held: turn.held ?? memory.held,
    retry: null,
  })
  const asking: State = { ...heard, status: 'asking', confirming: null, suggestedIds: [] }
  const missed = { ...asking, attemptCount: attemptCount + (isMiss ? 1 : 0) }

  switch (verdict.kind) {
    case 'select':
      return picked(state, [verdict.optionId], verdict.soft, settings)
    case 'select-many':
      return picked(state, verdict.optionIds, false, settings)
    case 'confirm':
      return turnedTo(
        { ...asking, status: 'confirming', confirming: 'pick', suggestedIds: [verdict.optionId] },
        verdict.optionId,
      )
    case 'confirm-exit':
      return { ...asking, status: 'confirming', confirming: 'exit' }
    case 'reject-list':
      return { ...asking, status: 'refining' }
    case 'unclear':
      return remember(missed, { heardNoise: memory.heardNoise || cause === 'noise' })
    case 'ask':
      return remember({ ...asking, selectedIds: ticks ?? state.selectedIds }, view ?? {})
    case 'question':
    case 'remark':
    case 'answer':
      // The next "yes" may be meant for whatever answers this, so no offer is left standing.
      return status === 'confirming' ? asking : heard
    case 'detail':
    case 'more':
      return { ...close(state, memory.left), attemptCount, hesitationCount }
    case 'other':
      return close(state, memory.left)
    case 'exit':
    case 'give-up':
      return close(state, question)
    default:
      return loadedReader()?.afterTyping(state, missed, turn) ?? state
  }
}

/** The session after a turn that answers some questions of a form, or sends it. */
function answered(state: State, turn: Turn, settings: Settings): State {
  const before = state.memory.series!
  const series = withAnswers(before, turn.answers)
  const touched = series.questions.filter(({ id }) => answerTo(series, id) !== answerTo(before, id))
  const settled = touched.reduce(
    (all, { id }) => withSettlement(all, id, answerTo(series, id)?.optionIds ?? []),
    state.settled,
  )
  const provisional = state.memory.picks.filter(({ question }) => question.provisional)
  const after = withPicks({ ...state, settled }, provisional)
  if (deliveredBy(turn, before)) return close(after, state.memory.left)
  const shown = showStep(after, series, turn.goesTo ?? firstUnanswered(series)?.id, settings)
  const isStillOpen = shown.question!.id === state.question!.id && !answerTo(series, state.question!.id)
  return introduce(
    initialState,
    isStillOpen ? { ...shown, selectedIds: state.selectedIds } : shown,
    settings,
    turn.says,
  )
}

/** The list that a turn is about, where that is not the live one. */
function listFor(state: State, { opens, goesTo }: Turn, settings: Settings) {
  if (goesTo !== undefined) return showStep(state, state.memory.series!, goesTo, settings)
  return opens ? open(state, opens, settings) : state
}

/** The session after one turn. */
export function reduce(state: State, turn: Turn, settings: Settings): State {
  if (turn.answers) return answered(state, turn, settings)
  if (turn.corrects) return corrected(state, turn, settings)
  const { verdict, answer } = turn
  if (verdict.kind === 'superseded') return state
  const before = listFor({ ...state, leftQuestion: null, amending: null }, turn, settings)
  const after = transition(before, turn, settings)
  const isAside = (verdict.kind === 'question' || verdict.kind === 'remark') && after.status === before.status
  if (verdict.kind === 'pass') return after
  if (isAside && !state.amending) return { ...after, controls: controlsFor(after, settings) }
  const prompt = promptFor(turn.goesTo ? initialState : before, after, turn, settings)
  // An answer leads the open question, unless it asks one of its own.
  return present(after, answer ? toPrompt(answer, answer.endsWith('?') ? '' : prompt?.base) : prompt, settings)
}
