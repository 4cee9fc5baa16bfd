import { withPicks } from '../../session/earlier'
import { close } from '../../session/lifecycle'
import { remember, type State } from '../../session/state'
import type { Turn } from '../../session/turn'

function rejected(state: State, asking: State, optionIds: readonly string[]): State {
  const { question, status, memory } = state
  const rejectedIds = [...new Set([...state.rejectedIds, ...optionIds])]
  // A bare "no" to the options that were narrowed to asks for the others.
  const narrowedIds = optionIds.length && status !== 'selected' ? memory.narrowedIds : null
  const page = narrowedIds === memory.narrowedIds ? memory.page : 0
  const refused = remember({ ...asking, rejectedIds }, { refusals: memory.refusals + 1, narrowedIds, page })
  if (status !== 'selected') return refused
  const others = question!.options.filter(({ id, disabled }) => !rejectedIds.includes(id) && !disabled)
  const isPair = question!.options.length === 2 && others.length === 1
  const picks = memory.picks.filter((pick) => pick.question.id !== question!.id)
  return withPicks({ ...refused, selectedIds: [], suggestedIds: isPair ? [others[0]!.id] : [] }, picks)
}

function narrowed(asking: State, suggestedIds: readonly string[]): State {
  const fitsAll = suggestedIds.length === asking.question!.options.length
  const { narrowedIds: before, narrowedFrom: steps = [] } = asking.memory
  const narrowedFrom = before ? [...steps.filter((ids) => ids.length > before.length), before] : undefined
  const narrowedIds = fitsAll ? null : suggestedIds
  return remember({ ...asking, suggestedIds }, { reasked: true, narrowedIds, narrowedFrom, page: 0 })
}

/** The reducer's cases that no click leads to. `asking` is the state with the turn counted and the question put again. */
export function afterTyping(state: State, asking: State, { verdict, cause }: Turn): State | undefined {
  const { question, status, hesitationCount, memory } = state
  switch (verdict.kind) {
    case 'hesitate':
      return { ...asking, status: status === 'refining' ? status : 'asking', hesitationCount: hesitationCount + 1 }
    case 'reject':
      return rejected(state, asking, verdict.optionIds ?? [])
    case 'ambiguous':
      return narrowed(asking, verdict.optionIds)
    case 'new-topic':
      // The "new topic" may have been an option in other words, so the pills stay.
      return { ...close(state, question), leftQuestion: question!.final ? null : question }
    case 'pass':
      if (cause === 'wavers') return withPicks(close(state, memory.left), memory.picks)
      if (cause === 'nothing-open') return close(state, memory.left)
  }
}
