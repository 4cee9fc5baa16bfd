import type { Answers, ClarificationStore } from '../../session/types'
import { askOne, askSeveral } from './ask'
import { readElicitation, type BooleanLabels, type Choice, type ElicitationParams } from './schema'

/** The answer to an `elicitation/create` request. */
export type ElicitationResult = {
  action: 'accept' | 'decline' | 'cancel'
  content?: Record<string, string | number | boolean | string[]>
  _meta?: Record<string, unknown>
}

/** The options of `createElicitationHandler`. */
export interface ElicitationOptions<Params> {
  /** Hears why a request is not a choice. It may return a result, from a form of your own; else it is declined. */
  onUnsupported?: (reason: string, params: Params) => ElicitationResult | void | Promise<ElicitationResult | void>
  /** The pills of a boolean field. Default "Yes" and "No". */
  booleanLabels?: BooleanLabels
}

/** What the SDK passes beside a request. Version 1 has the signal at the top, and version 2 under `mcpReq`. */
interface RequestContext {
  signal?: AbortSignal
  mcpReq?: { signal: AbortSignal }
}

function accept(choices: Choice[], answers: Answers[string][]): ElicitationResult {
  const content = choices.map(({ name, question: { options, multiple } }, place) => {
    const values = options.filter(({ id }) => answers[place]!.optionIds.includes(id)).map(({ value }) => value)
    return [name, multiple ? values : values[0]]
  })
  // The form has no field for a note, and a series forwards none.
  const notes = choices.map(({ name }, place) => [name, answers[place]!.note]).filter(([, note]) => note)
  return {
    action: 'accept',
    content: Object.fromEntries(content),
    ...(notes.length > 0 && { _meta: { 'clarify-kit/notes': Object.fromEntries(notes) } }),
  }
}

/**
 * A handler for an MCP client's `elicitation/create` requests, which asks forms of choices and booleans in `store`, one
 * after another. Answering every field accepts, a rejected list declines, and any other ending cancels.
 */
export function createElicitationHandler<T, Params extends ElicitationParams = ElicitationParams>(
  store: ClarificationStore<T>,
  { onUnsupported, booleanLabels = { yes: 'Yes', no: 'No' } }: ElicitationOptions<Params> = {},
) {
  let queue: Promise<unknown> = Promise.resolve()

  return async ({ params }: { params: Params }, context?: RequestContext): Promise<ElicitationResult> => {
    let choices
    try {
      choices = readElicitation(params, booleanLabels)
    } catch (error) {
      const reason = (error as Error).message
      return (await onUnsupported?.(reason, params)) ?? { action: 'decline', _meta: { 'clarify-kit/reason': reason } }
    }

    const questions = choices.map(({ question }) => question)
    // The session never looks inside an option's `value`.
    const session = store as ClarificationStore
    const signal = context?.mcpReq?.signal ?? context?.signal
    const turn = queue.then(() => {
      if (signal?.aborted) return 'cancel'
      return questions.length > 1 ? askSeveral(session, questions, signal) : askOne(session, questions[0]!, signal)
    })
    queue = turn.catch(() => {})
    const ending = await turn
    return typeof ending === 'string' ? { action: ending } : accept(choices, ending)
  }
}
