import type { Question } from '../../interpret/types'
import type { ClarificationStore } from '../../session/types'
import { readElicitation, type ElicitationParams } from './schema'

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
}

/** Shows a question until it ends. Gives the ids that were picked, or what to answer instead. */
function askOnce<T>(store: ClarificationStore<T>, question: Question, signal?: AbortSignal) {
  return new Promise<readonly string[] | 'decline' | 'cancel'>((resolve) => {
    if (signal?.aborted) return resolve('cancel')
    const { id } = store.getState().ask(question as Question<T>)

    function end(ending: Parameters<typeof resolve>[0]) {
      unsubscribe()
      signal?.removeEventListener('abort', cancel)
      // An answer is final, so the list must take no correction. The turn's own callbacks run first.
      queueMicrotask(() => {
        const { question, dismiss } = store.getState()
        if (!question || question.id === id) dismiss()
        resolve(ending)
      })
    }
    const cancel = () => end('cancel')

    function check() {
      const { settled, status } = store.getState()
      const picked = settled.find((list) => list.id === id)?.selectedIds
      if (picked) end(picked.length ? picked : 'cancel')
      // The server cannot be given the detail that the kit would now wait for.
      else if (status === 'refining') end('decline')
    }
    const unsubscribe = store.subscribe(check)
    signal?.addEventListener('abort', cancel)
    check()
  })
}

/**
 * A handler for an MCP client's `elicitation/create` requests, which asks single and multiple choices in `store`, one
 * after another. A pick accepts, a rejected list declines, and any other ending cancels.
 */
export function createElicitationHandler<T, Params extends ElicitationParams = ElicitationParams>(
  store: ClarificationStore<T>,
  { onUnsupported }: ElicitationOptions<Params> = {},
) {
  let queue: Promise<unknown> = Promise.resolve()

  return async ({ params }: { params: Params }, extra?: { signal?: AbortSignal }): Promise<ElicitationResult> => {
    let choice
    try {
      choice = readElicitation(params)
    } catch (error) {
      const reason = (error as Error).message
      return (await onUnsupported?.(reason, params)) ?? { action: 'decline', _meta: { 'clarify-kit/reason': reason } }
    }

    const { name, question } = choice
    const turn = queue.then(() => askOnce(store, question, extra?.signal))
    queue = turn.catch(() => {})
    const ending = await turn
    if (typeof ending === 'string') return { action: ending }

    const values = question.options.filter(({ id }) => ending.includes(id)).map(({ value }) => value as string)
    return { action: 'accept', content: { [name]: question.multiple ? values : values[0]! } }
  }
}
