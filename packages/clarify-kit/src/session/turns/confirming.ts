import { agreement } from '../../interpret/agreement'
import { chooseMany } from '../../interpret/choose'
import { read } from '../../interpret/interpret'
import type { Reply } from '../../interpret/parse/types'
import type { Reading } from '../../interpret/types'
import type { Settings, State } from '../state'
import { replyTo } from './reply-to'
import type { Turn } from './types'

const NO_OPTIONS = { options: [] }

/** A yes or a no to "Did you mean X?" or "Do you want to cancel?". Any other reply is left to the list. */
export function whileConfirming(state: State, reply: Reply, reading: Reading, settings: Settings): Turn | undefined {
  const { confirming, question, suggestedIds, selectedIds, memory } = state
  const [optionId] = suggestedIds
  // Yes and no come before labels, so they are read as if there were none.
  const bare = replyTo(NO_OPTIONS, reply.text, settings)
  const isBare = !bare.strays && !bare.matches.length
  const namesAnother = reply.matches.some(
    ({ options }) => !options.some((it) => question!.options[it]!.id === optionId),
  )
  if (!isBare && namesAnother) return
  const { kind, rule } = isBare ? read(bare) : reading
  const yes = agreement(isBare ? bare : reply)

  const refusesExit = confirming === 'exit' && (bare.has.negation || bare.has.stay) && !bare.strays
  if (confirming === 'exit' && !refusesExit && (yes || kind === 'confirm-exit'))
    return { verdict: { kind: 'exit', rule: 'confirmed', ...yes } }
  if (yes && !refusesExit && !(isBare ? bare : reply).has.stop) {
    const picked: Reading = question!.multiple
      ? chooseMany(question!, [...new Set([...selectedIds, optionId!])], 'confirmed')
      : { kind: 'select', optionId: optionId!, soft: false, rule: 'confirmed' }
    return { verdict: { ...picked, ...yes }, provenance: memory.modelSuggested ? 'llm_influenced' : undefined }
  }

  if (rule === 'bare-no' || rule === 'not-that' || refusesExit) {
    return { verdict: { kind: 'reject', rule: 'declined', optionIds: [...suggestedIds] } }
  }
}
