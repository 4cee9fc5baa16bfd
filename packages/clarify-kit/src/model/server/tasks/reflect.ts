import { z } from 'zod'
import { QUERY_TYPES } from '../../protocol/query-types'
import type { ResolverRequest } from '../../protocol/types'
import { fitReflectionContext } from '../fit-context'
import { DATA_NOTICE, schemaOf, type Task } from './task'

const SYSTEM = `Decide whether an assistant can start work on a query, or must first ask a question. Do not answer the query.

PROCEED is the default, and the answer when in doubt. Missing details and preferences, and anything that research or exploring a code base would find, are no reason to ask. CLARIFY only when:
- the query points at something ("it", "that thing", "they") that neither it nor the context names, and there is nothing to act on without it; or
- it has readings that exclude each other; or
- it lacks a critical fact that no research could supply.

Fields:
- _type: "REFLECTION_UNIFIED".
- reasoning: one short sentence.
- query_type: ACTION (do or find something), RETRY (do it again), RECALL (something said or stored earlier), CLARIFICATION (about previous results) or INFORMATIONAL (a general question).
- is_followup: true if the query builds on an earlier turn.
- decision: "PROCEED" or "CLARIFY".
- confidence: from 0 to 1, how sure you are that work can proceed. It is near 0 for a clear CLARIFY.
- clarification_question: for CLARIFY, one short question in the language of the query; otherwise "".
- strategy_hint: a few words of advice for the planner, or "".

${DATA_NOTICE}`

const asked = z.object({
  _type: z.enum(['REFLECTION_UNIFIED']),
  reasoning: z.string(),
  query_type: z.enum(QUERY_TYPES),
  is_followup: z.boolean(),
  decision: z.enum(['PROCEED', 'CLARIFY']),
  confidence: z.number().min(0).max(1),
  clarification_question: z.string(),
  strategy_hint: z.string(),
})
const SCHEMA = schemaOf(asked)

/** The gate fills gaps from its rules and reads a word in any case, so only the confidence must be there. */
const text = z.string().max(2000).nullish()
const verdict = z.object({
  decision: text,
  confidence: asked.shape.confidence,
  reasoning: text,
  is_followup: asked.shape.is_followup.nullish(),
  clarification_question: text,
  strategy_hint: text,
})

// The model is asked for the first format. A host's own `Model` may give any of the three.
const output = z.union([
  verdict.extend({ _type: asked.shape._type, query_type: text }),
  verdict.extend({ _type: z.undefined().optional(), interaction_type: z.string().max(100) }),
  z.object({ _type: z.literal('INVALID'), reason: text }),
])

/** Can work start on this query? */
export function reflectTask({ input, context = {} }: Extract<ResolverRequest, { task: 'reflect' }>): Task {
  return {
    system: SYSTEM,
    prompt: JSON.stringify({ context: fitReflectionContext(context), query: input }),
    schema: SCHEMA,
    read: (answer) => output.parse(answer),
  }
}
