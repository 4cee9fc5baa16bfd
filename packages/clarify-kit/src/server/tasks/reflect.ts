import { z } from 'zod'
import { QUERY_TYPES } from '../../protocol/query-types'
import type { ResolverRequest } from '../../protocol/types'
import { fitReflectionContext } from '../fit-context'
import { DATA_NOTICE, strictObject, type Task } from './task'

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
- clarification_question: for CLARIFY, one short question in the language of the query; otherwise null.
- strategy_hint: a few words of advice for the planner, or null.

${DATA_NOTICE}`

const SCHEMA = strictObject({
  _type: { type: 'string', enum: ['REFLECTION_UNIFIED'] },
  reasoning: { type: 'string' },
  query_type: { type: 'string', enum: QUERY_TYPES },
  is_followup: { type: 'boolean' },
  decision: { type: 'string', enum: ['PROCEED', 'CLARIFY'] },
  confidence: { type: 'number' },
  clarification_question: { type: ['string', 'null'] },
  strategy_hint: { type: ['string', 'null'] },
})

const text = z.string().max(2000).nullish()
const verdict = z.object({
  decision: text,
  confidence: z.number().min(0).max(1),
  reasoning: text,
  is_followup: z.boolean().nullish(),
  clarification_question: text,
  strategy_hint: text,
})

// The model is asked for the first format. A host's own `Model` may give any of the three.
const output = z.union([
  verdict.extend({ _type: z.literal('REFLECTION_UNIFIED'), query_type: text }),
  verdict.extend({ _type: z.undefined().optional(), interaction_type: z.string().max(100) }),
  z.object({ _type: z.literal('INVALID'), reason: text }),
])

/** Can work start on this query? */
export function reflectTask({ input, context = {} }: Extract<ResolverRequest, { task: 'reflect' }>): Task {
  return {
    system: SYSTEM,
    prompt: JSON.stringify({ context: fitReflectionContext(context), query: input }),
    schema: SCHEMA,
    maxOutputTokens: 300,
    read: (answer) => output.parse(answer),
  }
}
