import { fill, nameOf } from '../locales/say'
import { present } from './lifecycle'
import { promptFor, toPrompt } from './prompts'
import { optionOf, remember, withSettlement, type Settings, type State } from './state'
import { showing, type Turn } from './turn'

/** The session after a turn about an earlier pick. The open list stays as it is, and its question is put again. */
export function corrected(state: State, turn: Turn, settings: Settings): State {
  const { verdict, guess = null } = turn
  const { prompts } = settings
  const earlier = turn.corrects!
  const option = optionOf(earlier, 'optionId' in verdict ? verdict.optionId : undefined)!
  const values = { label: nameOf(option, earlier.options) }
  const amending = verdict.kind === 'confirm' ? { question: earlier, optionId: option.id } : null
  const waiting: State = { ...state, status: 'asking', confirming: null, suggestedIds: [], amending }
  const asking = remember(waiting, { guess, unused: null })
  if (amending) return present(asking, toPrompt('', option.confirmText || fill(prompts.didYouMean, values)), settings)

  const after = { ...asking, settled: withSettlement(state.settled, earlier.id, [option.id]) }
  const question = promptFor(state, after, showing(''), settings)
  return present(after, toPrompt(fill(prompts.softLead, values), question?.base), settings)
}
