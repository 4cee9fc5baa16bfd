import type { Answers, ClarificationStore } from '../../session/types'
import { askOne, askSeveral } from '../requests/forms'
import { askLeave, sections } from '../requests/leave'
import { checkFields } from '../requests/shapes'
import { pageOf, readElicitation, type BooleanLabels, type Choice, type ElicitationParams } from './schema'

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
  /** Hears why a request cannot be asked. It may return a result, from a form of your own; else it is declined. */
  onUnsupported?: (reason: string, params: Params) => ElicitationResult | void | Promise<ElicitationResult | void>
  /** The pills of a boolean field. Default "Yes" and "No". */
  booleanLabels?: BooleanLabels
}

/** What the SDK passes beside a request. Version 1 has the signal at the top, and version 2 under `mcpReq`. */
interface RequestContext {
  signal?: AbortSignal
  mcpReq?: { signal: AbortSignal }
}

function accept(choices: Choice[], answers: Answers): ElicitationResult {
  const content = choices.map(({ name, question }) => {
    const values = question.options
      .filter(({ id }) => answers[question.id]!.optionIds.includes(id))
      .map(({ value }) => value)
    return [name, question.multiple ? values : values[0]]
  })
  // The form has no field for a note, and a series forwards none.
  const notes = choices.map(({ name, question }) => [name, answers[question.id]!.note]).filter(([, note]) => note)
  return {
    action: 'accept',
    content: Object.fromEntries(content),
    ...(notes.length > 0 && { _meta: { 'clarify-kit/notes': Object.fromEntries(notes) } }),
  }
}

/**
 * A handler for an MCP client's `elicitation/create` requests. It asks a form of choices and booleans in `store`, and a
 * form with no fields or a page to open as an approval. A rejected list or a denial declines; any other ending cancels.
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
    let page, choices
    try {
      checkFields(params, 'the request', { message: 'text' })
      page = params.mode === 'url' && openUrl ? pageOf(params) : undefined
      choices = page ? [] : readElicitation(params, booleanLabels, source)
    } catch (error) {
      const reason = (error as Error).message
      return (await onUnsupported?.(reason, params)) ?? { action: 'decline', _meta: { 'clarify-kit/reason': reason } }
    }

    const questions = choices.map(({ question }) => question)
    if (questions.length) {
      const asked =
        questions.length > 1 ? askSeveral(session, questions, signal) : askOne(session, questions[0]!, signal)
      const ending = await asked
      return typeof ending === 'string' ? { action: ending } : accept(choices, ending)
    }

    // The host as parsed stands alone, since a URL can begin with another's name. Codex puts a tool's input in `_meta`.
    const details = page ? sections(page.host, page.href) : sections(params._meta?.tool_params)
    const leave = await askLeave(session, { text: params.message, source, details, signal })
    if (leave !== 'allow') return { action: leave === 'deny' ? 'decline' : 'cancel' }
    if (page) await openUrl!(page.href)
    return { action: 'accept', ...(!page && { content: {} }) }
  }
}
