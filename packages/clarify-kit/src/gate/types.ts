import type { gatePrompts } from '../locales/en/gate'
import type { QUERY_TYPES } from '../model/protocol/query-types'
import type { Resolver } from '../model/protocol/types'

export type QueryType = (typeof QUERY_TYPES)[number]

/** What the rules or a model make of a query. */
export interface Assessment {
  /** How sure we are, from 0 to 1, that work can proceed. */
  confidence: number
  /** Why, for logs. */
  reasoning: string
  /** What kind of query it is. */
  queryType: QueryType
  /** It builds on an earlier turn, whether or not the context holds that turn. */
  isFollowup: boolean
  /** Advice for whatever plans the work. */
  strategyHint: string
  /** Who decided. */
  source: 'rules' | 'model'
}

/** Whether to start work on a query, or to ask first. */
export type Reflection = Assessment &
  ({ decision: 'PROCEED'; clarificationQuestion: null } | { decision: 'CLARIFY'; clarificationQuestion: string })

/** What `reflect` takes. Everything is optional. */
export interface ReflectOptions {
  /** Asked about the doubtful cases: from `createHttpResolver`, or `createModelResolver` in a back end. */
  resolver?: Resolver
  /** The confidence below which the decision is CLARIFY. Default 0.4. */
  threshold?: number
  /** How long to wait for the resolver before the rules decide. Default 3000. */
  timeoutMs?: number
  /** Cancels the model call; the rules then decide. */
  signal?: AbortSignal
  /** Your own wording for the questions that the rules ask. */
  prompts?: Partial<typeof gatePrompts>
}
