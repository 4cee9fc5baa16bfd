import type { Question } from '../../question'
import type { Choice } from '../../model/protocol/answers'
import { shownOf } from '../../model/protocol/shown'
import type { ResolverRequest } from '../../model/protocol/types'
import type { Settings } from '../../session/state'
import type { Turn } from '../../session/turn'

/** A model sees the reply, the question and the options that can be chosen, and nothing more. */
export function chooseRequest(
  input: string,
  question: Question,
  narrowedIds?: readonly string[] | null,
): ResolverRequest {
  const fitting = narrowedIds && new Set(narrowedIds)
  const options = question.options.filter(({ id }) => !fitting || fitting.has(id))
  const shown = options.flatMap((option) =>
    option.disabled ? [] : { id: option.id, ...shownOf(option), ...(option.cues && { cues: option.cues }) },
  )
  return { task: 'choose', input, ...(question.text && { question: question.text }), options: shown }
}

/** A model's confidence is its own claim, so its choice selects only from a threshold that the host has set. */
export function turnOfChoice(
  choice: Choice | undefined,
  { options }: Question,
  { selectThreshold = Infinity, confirmThreshold = 0.55, resolver }: Settings,
  { rule, rest, heldBackIds = [] }: { rule: string; rest?: string; heldBackIds?: readonly string[] },
): Turn | undefined {
  const option = options.find(({ id }) => id === choice?.choiceId)
  if (!option) return
  const pick = { optionId: option.id, rule, ...(rest && { rest }) }
  const maySelect = !resolver?.suggestsOnly && !heldBackIds.includes(option.id)
  if (maySelect && choice!.confidence >= selectThreshold) {
    return { verdict: { kind: 'select', soft: true, ...pick }, provenance: 'llm_executed' }
  }
  if (choice!.confidence >= Math.min(confirmThreshold, selectThreshold))
    return { verdict: { kind: 'confirm', ...pick }, provenance: 'llm_influenced' }
}
