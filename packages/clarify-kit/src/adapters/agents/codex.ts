import type { Question } from '../../question/types'
import type { Answers, ClarificationStore } from '../../session/types'
import { askLeave, sections } from '../requests/leave'
import { checkFields, refuse } from '../requests/shapes'
import { answersTo, questionsOf, readRequest } from './request'

// Codex's own terminal sends these words, so they are what its model is used to.
const OTHER_LABEL = 'None of the above'
const NOTE_PREFIX = 'user_note: '

const read = (params: object) =>
  readRequest(params, 'id', ({ isSecret, isOther }, where) => {
    if (isSecret) refuse(`${where} asks for a secret, which a chat would show and save`)
    return { allowOther: isOther === true }
  })

/**
 * The params of Codex's `request_user_input`, as questions for `askAll`. `callId` is the request's `itemId`. Throws if
 * the params have another shape, or if a question has no options or asks for a secret.
 */
export function questionsFromCodex(params: object, callId: string): Question[] {
  return questionsOf(read(params), callId)
}

/** The response to that request. */
export function answersForCodex(params: object, answers: Answers): { answers: Record<string, { answers: string[] }> } {
  const entries = answersTo(read(params), answers).map(({ key, labels, other, note }) => {
    const picks = other && !labels.length ? [OTHER_LABEL] : labels
    const notes = [other, note].flatMap((text) => (text ? NOTE_PREFIX + text : []))
    return [key, { answers: [...picks, ...notes] }]
  })
  return { answers: Object.fromEntries(entries) }
}

/** The params of a request to approve a command or a file change. */
interface CodexApproval {
  reason?: string | null
  command?: string | null
  cwd?: string | null
  networkApprovalContext?: unknown
  additionalPermissions?: unknown
  grantRoot?: string | null
  availableDecisions?: readonly unknown[] | null
  /** Codex sends these only in the `fileChange` item that the request names. Add them from there. */
  changes?: readonly { path: string; kind?: unknown; diff: string }[]
}

/**
 * Asks Codex's `item/commandExecution/requestApproval` or `item/fileChange/requestApproval` in `store`, and gives the
 * response. Rejects if the params do not say what would be done, or do not offer `accept`.
 */
export async function askCodexApproval<T>(
  store: ClarificationStore<T>,
  params: CodexApproval,
  signal?: AbortSignal,
): Promise<{ decision: 'accept' | 'acceptForSession' | 'decline' | 'cancel' }> {
  checkFields(params, 'the request', {}, { reason: 'text', availableDecisions: 'a list', changes: 'a list of objects' })
  const { reason, command, cwd, networkApprovalContext, additionalPermissions, grantRoot } = params
  const changes = params.changes ?? []
  for (const change of changes) checkFields(change, 'a change', { path: 'text', diff: 'text' })
  if (!command && !networkApprovalContext && !changes.length) refuse('the request has no "command" and no "changes"')
  const offers = (decision: string) => params.availableDecisions?.includes(decision) ?? true
  if (!offers('accept')) refuse('the "availableDecisions" of the request have no "accept"')
  const scope = Object.entries({ cwd, networkApprovalContext, additionalPermissions, grantRoot }).filter(([, it]) => it)
  const leave = await askLeave(store as ClarificationStore, {
    text: reason ?? undefined,
    source: 'Codex',
    details: sections(command, ...changes.flatMap(({ diff, ...file }) => [file, diff]), Object.fromEntries(scope)),
    always: offers('acceptForSession'),
    signal,
  })
  const deny = offers('decline') ? 'decline' : 'cancel'
  const cancel = offers('cancel') ? 'cancel' : deny
  return { decision: ({ allow: 'accept', always: 'acceptForSession', deny, cancel } as const)[leave] }
}
