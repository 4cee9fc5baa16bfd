import { gateHints, gateReasons } from '../locales/en/gate'
import { QUERY_TYPES } from '../model/protocol/query-types'
import type { Assessment } from './types'

/** What a model makes of a query. */
interface ModelVerdict {
  assessment: Assessment
  question?: string
  /** Set by the format in which the decision stands whatever the threshold. */
  mustClarify?: boolean
}

const textOf = (value: unknown) => (typeof value === 'string' && value.trim()) || undefined

/** Keeps 1 - 0.9 from showing as 0.09999999999999998. */
const round = (value: number) => Math.round(value * 1e6) / 1e6

/** A model's answer in either format, with its gaps filled from `local`; nothing if it is INVALID or broken. */
export function readModelAnswer(answer: unknown, local: Assessment, threshold: number): ModelVerdict | undefined {
  const fields = Object(answer) as Record<string, unknown>
  let { confidence } = fields
  if (typeof confidence !== 'number' || !(confidence >= 0 && confidence <= 1)) return

  let mustClarify: boolean | undefined
  if (fields._type !== 'REFLECTION_UNIFIED') {
    const decision = textOf(fields.decision)?.toUpperCase()
    if (fields._type !== undefined || !textOf(fields.interaction_type)) return
    if (decision !== 'PROCEED' && decision !== 'CLARIFY') return
    // Here the number is confidence in the decision, so it is turned round and kept on the decision's side.
    mustClarify = decision === 'CLARIFY'
    confidence = mustClarify
      ? Math.max(0, round(Math.min(1 - confidence, threshold - 0.01)))
      : Math.max(confidence, threshold)
  }

  const named = textOf(fields.query_type ?? fields.interaction_type)?.toUpperCase()
  const queryType = QUERY_TYPES.find((type) => type === named) ?? local.queryType
  return {
    assessment: {
      confidence: confidence as number,
      reasoning: textOf(fields.reasoning) ?? gateReasons.model,
      queryType,
      isFollowup: typeof fields.is_followup === 'boolean' ? fields.is_followup : local.isFollowup,
      strategyHint: textOf(fields.strategy_hint) ?? gateHints[queryType],
      source: 'model',
    },
    question: textOf(fields.clarification_question),
    mustClarify,
  }
}
