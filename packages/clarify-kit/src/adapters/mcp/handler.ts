import type { Answers, ClarificationStore } from '../../session/types'
import { askForm } from '../requests/forms'
import { askLeave, sections } from '../requests/leave'
import { checkFields } from '../requests/shapes'
import { valueOf, type BooleanLabels } from './fields'
import { pageOf, readElicitation, type ElicitationParams, type FormField } from './schema'

/** The answer to an `elicitation/create` request. */
export type ElicitationResult = {
  action: 'accept' | 'decline' | 'cancel'
  content?: Record<string, string | number | boolean | string[]>
  _meta?: Record<string, unknown>
}

/** The options of `createElicitationHandler`. */
export interface ElicitationOptions<Params = ElicitationParams> {
  /** Who asks: your name for the server, or its `Client`, for the name that the server gives itself. */
  server?: string | { getServerVersion: () => { name: string } | undefined }
  /** Opens a page, once the person has allowed it. Without this, a request in URL mode is unsupported. */
  openUrl?: (url: string) => unknown
  /** Hears why a request, or a field of it, cannot be asked. It may return a result, from a form of your own. */
  onUnsupported?: (reason: string, params: Params) => ElicitationResult | void | Promise<ElicitationResult | void>
  /** The pills of a boolean field. Default "Yes" and "No". */
  booleanLabels?: BooleanLabels
}

/** What the SDK passes beside a request. Version 1 has the signal at the top, and version 2 under `mcpReq`. */
interface RequestContext {
  signal?: AbortSignal
  mcpReq?: { signal: AbortSignal }
}

function accept(fields: FormField[], answers: Answers, isReviewed: boolean): ElicitationResult {
  const given = fields.map(({ name, question }) => ({ name, question, answer: answers[question.id]! }))
  const content = given.flatMap(({ name, question, answer }) =>
    answer.skipped ? [] : [[name, valueOf(question, answer)]],
  )
  // Without a review, the person has not seen that a note would go to the server.
  const notes = given.flatMap(({ name, answer: { note } }) => (note && isReviewed ? [[name, note]] : []))
  return {
    action: 'accept',
    content: Object.fromEntries(content),
    ...(notes.length > 0 && { _meta: { 'clarify-kit/notes': Object.fromEntries(notes) } }),
  }
}

/**
 * A handler for an MCP client's `elicitation/create` requests. It asks a form in `store`, and a form with no fields or a
 * page to open as an approval. The Decline pill or a denial declines; any other ending cancels.
 */
export function createElicitationHandler<T, Params extends ElicitationParams = ElicitationParams>(
  store: ClarificationStore<T>,
  { server, openUrl, onUnsupported, booleanLabels = { yes: 'Yes', no: 'No' } }: ElicitationOptions<Params> = {},
) {
  // The session never looks inside an option's `value`.
  const session = store as ClarificationStore

  return async (request: { params: Params }, context?: RequestContext): Promise<ElicitationResult> => {
    checkFields(request, 'the request', { params: 'an object' })
    const { params } = request
    const signal = context?.mcpReq?.signal ?? context?.signal
    const source = typeof server === 'string' ? server : server?.getServerVersion()?.name
    let page, fields
    try {
      checkFields(params, 'the request', { message: 'text' })
      page = params.mode === 'url' && openUrl ? pageOf(params) : undefined
      fields = page ? [] : readElicitation(params, booleanLabels, source)
    } catch (error) {
      const reason = (error as Error).message
      return (await onUnsupported?.(reason, params)) ?? { action: 'decline', _meta: { 'clarify-kit/reason': reason } }
    }

    if (fields.length) {
      const flaw = fields.find((field) => field.flaw)?.flaw
      const own = flaw && (await onUnsupported?.(flaw, params))
      if (own) return own
      const questions = fields.map(({ question }) => question)
      const ending = await askForm(session, questions, { declinable: true }, signal)
      if (typeof ending === 'string') return { action: ending }
      // A server may ignore the notes in `_meta`, so the host gets them too. A reply to no list is forwarded unread.
      const notes = Object.values(ending).flatMap(({ note }) => note ?? [])
      if (notes.length)
        store
          .getState()
          .reply(notes.join('\n'), { questionId: '' })
          .catch(() => {})
      return accept(fields, ending, fields.length > 1 && store.getConfig().review !== false)
    }

    // The host as parsed stands alone, since a URL can begin with another's name. Codex puts a tool's input in `_meta`.
    const details = page ? sections(page.host, page.href) : sections(params._meta?.tool_params)
    const leave = await askLeave(session, { text: params.message, source, details, signal })
    if (leave !== 'allow') return { action: leave === 'deny' ? 'decline' : 'cancel' }
    if (page) await openUrl!(page.href)
    return { action: 'accept', ...(!page && { content: {} }) }
  }
}
