import type { ClarificationStore } from '../../session/types'
import { askLeave, sections } from '../requests/leave'
import { checkFields, refuse } from '../requests/shapes'

/** The params of `session/request_permission`. */
interface PermissionRequest {
  toolCall: {
    toolCallId: string
    title?: string | null
    name?: string | null
    rawInput?: unknown
    content?: readonly { type: string; content?: { type: string; text?: string } }[] | null
    locations?: readonly { path: string }[] | null
  }
  options: readonly { optionId: string; name: string; kind: string }[]
}

type PermissionOutcome = { outcome: 'selected'; optionId: string } | { outcome: 'cancelled' }

function check(request: { params: PermissionRequest }) {
  checkFields(request, 'the request', { params: 'an object' })
  checkFields(request.params, 'the request', { toolCall: 'an object', options: 'a list of objects' })
  const { toolCall, options } = request.params
  const lists = { content: 'a list of objects', locations: 'a list of objects' } as const
  checkFields(toolCall, 'the tool call', { toolCallId: 'text' }, { title: 'text', ...lists })
  for (const option of options) checkFields(option, 'an option', { optionId: 'text', kind: 'text' }, { name: 'text' })
}

/**
 * A handler for the Agent Client Protocol's `session/request_permission`, which asks it in `store` as an approval.
 * `source` names the agent.
 */
export function createPermissionHandler<T>(store: ClarificationStore<T>, { source }: { source?: string } = {}) {
  return async (request: {
    params: PermissionRequest
    signal?: AbortSignal
  }): Promise<{ outcome: PermissionOutcome }> => {
    check(request)
    const { toolCall, options } = request.params
    const { toolCallId, title, name, rawInput, content, locations } = toolCall
    const optionOf = (kind: string) => options.find((option) => option.kind === kind)
    const offered = { allow: optionOf('allow_once'), always: optionOf('allow_always'), deny: optionOf('reject_once') }
    // A yes must never grant more than it says.
    if (!offered.allow) refuse('the request has no option of the kind "allow_once"')

    const shown = content?.map((item) => item.content?.text ?? item) ?? []
    const paths = locations?.map(({ path }) => path).join('\n')
    const leave = await askLeave(store as ClarificationStore, {
      text: title ?? undefined,
      source,
      details: sections(name, rawInput, ...shown, paths) ?? (title ? undefined : toolCallId),
      always: offered.always && (offered.always.name || true),
      signal: request.signal,
    })
    const picked = leave !== 'cancel' && offered[leave]
    return { outcome: picked ? { outcome: 'selected', optionId: picked.optionId } : { outcome: 'cancelled' } }
  }
}
