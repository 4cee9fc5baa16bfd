import { gatePrompts } from '../locales/en/gate'
import { withDeadline } from '../model/protocol/deadline'
import type { ReflectionContext, ResolverRequest } from '../model/protocol/types'
import { readModelAnswer } from './model-answer'
import { applyRules } from './rules'
import type { Reflection, ReflectOptions } from './types'

export type { Reflection, ReflectOptions }

/**
 * Decides whether to start work on a query or to ask first. Local rules decide; with a `resolver`, a model is asked
 * about the doubtful cases, and the rules stand in if it fails.
 */
export async function reflect(
  query: string | null | undefined,
  context?: ReflectionContext | null,
  { resolver, threshold = 0.4, timeoutMs = 3000, signal, prompts }: ReflectOptions = {},
): Promise<Reflection> {
  const input = query ?? ''
  if (typeof input !== 'string') throw new TypeError(`The query must be a string, not ${typeof input}.`)
  if (!(threshold >= 0 && threshold <= 1)) throw new RangeError(`\`threshold\` must be from 0 to 1, not ${threshold}.`)

  // Only these fields are sent, though the host's object may hold its whole history.
  const { previousTurn, keyFindings, referenceResolution, chat } = context ?? {}
  const known = { previousTurn, keyFindings, referenceResolution, chat }
  const local = applyRules(input, known, { ...gatePrompts, ...prompts })

  let answer: unknown
  if (resolver && local.isDoubtful && resolver.available?.() !== false) {
    const request: ResolverRequest = { task: 'reflect', input, context: known }
    answer = await withDeadline((signal) => resolver(request, { signal }), timeoutMs, signal).catch(() => undefined)
  }
  const model = readModelAnswer(answer, local.assessment, threshold)

  const { assessment } = model ?? local
  return (model?.mustClarify ?? assessment.confidence < threshold)
    ? { decision: 'CLARIFY', ...assessment, clarificationQuestion: model?.question ?? local.question }
    : { decision: 'PROCEED', ...assessment, clarificationQuestion: null }
}
