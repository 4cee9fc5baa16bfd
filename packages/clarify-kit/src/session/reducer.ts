import { controlsFor, promptFor, toPrompt } from './prompts'
import { initialState, settlementOf, type Settings, type State } from './state'
import type { Turn } from './turns/types'
import type { AskedQuestion } from './types'

/** A session that runs for days must not grow, so older lists are forgotten. */
const MOST_SETTLED = 200

/** Records that the live list has ended. Only a new pick changes an earlier record. */
function settle(state: State, selectedIds?: readonly string[]) {
  const { question, settled } = state
  if (!question || (!selectedIds && settlementOf(state, question))) return settled
  const others = settled.filter(({ id }) => id !== question.id)
  return [...others, { id: question.id, selectedIds: selectedIds ?? [] }].slice(-MOST_SETTLED)
}

/** No list, and the counters at zero. `left` is the list that can come back. */
export function close(state: State, left: AskedQuestion | null): State {
  return { ...initialState, settled: settle(state), memory: { ...initialState.memory, last: state.memory.last, left } }
}

/** Shows a list in place of any other. The counters carry over. */
export function open(state: State, question: AskedQuestion, settings: Settings): State {
  const { attemptCount, hesitationCount, memory } = state
  const closed = close(state, memory.left?.id === question.id ? null : memory.left)
  const opened: State = {
    ...closed,
    status: 'asking',
    question,
    attemptCount,
    hesitationCount,
    settled: state.question?.id === question.id ? state.settled : closed.settled,
    memory: { ...closed.memory, last: question },
  }
  const prompt = promptFor(state, opened, { verdict: { kind: 'ask', rule: '' } }, settings)
  return { ...opened, prompt, controls: controlsFor(opened, settings) }
}

export function toggle(state: State, optionId: string): State {
  const isTicked = (id: string) => state.selectedIds.includes(id) !== (id === optionId)
  return { ...state, selectedIds: state.question!.options.map(({ id }) => id).filter(isTicked) }
}

function transition(state: State, { verdict, cause, provenance, isMiss, guess }: Turn, { time }: Settings): State {
  const { question, status, rejectedIds } = state
  const memory = { ...state.memory, saidNo: cause === 'bare-no', modelSuggested: !!provenance, guess: guess ?? null }
  const asking: State = { ...state, status: 'asking', confirming: null, suggestedIds: [], memory }
  const attemptCount = state.attemptCount + (isMiss ? 1 : 0)

  switch (verdict.kind) {
    case 'select':
    case 'select-many': {
      const ids = verdict.kind === 'select' ? [verdict.optionId] : verdict.optionIds
      const closed = close(state, memory.left)
      const picked = { question, selectedIds: ids, settled: settle(state, ids) }
      return { ...closed, ...picked, status: 'selected', memory: { ...closed.memory, pickedAt: time } }
    }
    case 'confirm':
      return { ...asking, status: 'confirming', confirming: 'pick', suggestedIds: [verdict.optionId] }
    case 'confirm-exit':
      return { ...asking, status: 'confirming', confirming: 'exit' }
    case 'hesitate':
      return {
        ...asking,
        status: status === 'refining' ? status : 'asking',
        hesitationCount: state.hesitationCount + 1,
      }
    case 'reject': {
      const rejected = [...new Set([...rejectedIds, ...(verdict.optionIds ?? [])])]
      if (status !== 'selected') return { ...asking, rejectedIds: rejected }
      const others = question!.options.filter(({ id, disabled }) => !rejected.includes(id) && !disabled)
      const isPair = question!.options.length === 2 && others.length === 1
      return { ...asking, rejectedIds: rejected, selectedIds: [], suggestedIds: isPair ? [others[0]!.id] : [] }
    }
    case 'reject-list':
      return { ...asking, status: 'refining' }
    case 'ambiguous':
      return { ...asking, attemptCount, suggestedIds: verdict.optionIds, memory: { ...memory, reasked: true } }
    case 'unclear':
      return {
        ...asking,
        attemptCount,
        memory: { ...memory, heardNoise: memory.heardNoise || cause === 'noise' },
      }
    case 'question':
    case 'remark':
    case 'answer':
      // The next "yes" may be meant for whatever answers this, so no offer is left standing.
      return status === 'confirming' ? asking : { ...state, memory }
    case 'detail':
    case 'more':
      return { ...close(state, memory.left), attemptCount, hesitationCount: state.hesitationCount }
    case 'exit':
    case 'new-topic':
    case 'give-up':
      return close(state, question)
    case 'pass':
      return cause === 'nothing-open' ? close(state, memory.left) : state
    default:
      return state
  }
}

/** The session after one turn. */
export function reduce(state: State, turn: Turn, settings: Settings): State {
  const { verdict, opens, answer } = turn
  const before = opens ? open(state, opens, settings) : state
  const after = transition(before, turn, settings)
  const isAside = (verdict.kind === 'question' || verdict.kind === 'remark') && after.status === before.status
  if (isAside || verdict.kind === 'pass' || verdict.kind === 'superseded') return after
  const prompt = promptFor(before, after, turn, settings)
  // An answer leads the open question, unless it asks one of its own.
  const said = answer ? toPrompt(answer, answer.endsWith('?') ? '' : prompt?.base) : prompt
  return { ...after, prompt: said, controls: controlsFor(after, settings) }
}
