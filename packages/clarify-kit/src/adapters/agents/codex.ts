import type { Question } from '../../question/types'
import type { Answers, ClarificationStore } from '../../session/types'
import { askLeave, sections } from '../requests/leave'
import { checkFields, refuse } from '../requests/shapes'
import { answersTo, isOn, questionsOf, readRequest, requiredText } from './request'

// Codex's own terminal sends these words, so they are what its model is used to.
const OTHER_LABEL = 'None of the above'
const NOTE_PREFIX = 'user_note: '
const REPLY_TAG = 'send_user_message_question_reply'

/** An asynchronous question has only a title and labels, and always takes the person's own words. */
const readAsynchronous = (fields: Record<string, unknown>, where: string) => ({
  key: where,
  text: requiredText(fields, 'title', where),
  allowOther: true,
})

function readBlocking(fields: Record<string, unknown>, where: string) {
  if (isOn(fields.isSecret)) refuse(`${where} asks for a secret, which a chat would show and save`)
  const [key, text] = [requiredText(fields, 'id', where), requiredText(fields, 'question', where)]
  return { key, text, allowOther: isOn(fields.isOther) }
}

const isAsynchronous = ({ title, question }: Record<string, unknown>) => title && !question

/**
 * Codex's questions, for `askAll`: the params of `request_user_input` with their `itemId`, or an `agentMessage` item
 * that has `questions` with its `id`. Throws if they have another shape, or if one asks for a secret.
 */
export function questionsFromCodex(params: object, callId: string): Question[] {
  const read: typeof readBlocking = (fields, where) =>
    (isAsynchronous(fields) ? readAsynchronous : readBlocking)(fields, where)
  return questionsOf(readRequest(params, read), callId)
}

/** The response to `request_user_input`. */
export function answersForCodex(params: object, answers: Answers): { answers: Record<string, { answers: string[] }> } {
  const read: typeof readBlocking = (fields, where) =>
    isAsynchronous(fields) ? refuse(`${where} is asynchronous; use messageForCodex`) : readBlocking(fields, where)
  const entries = answersTo(readRequest(params, read), answers).map(({ key, question, labels, other, note }) => {
    const picks = other && !labels.length && !question.input ? [OTHER_LABEL] : labels
    const notes = [other, note].flatMap((text) => (text ? NOTE_PREFIX + text : []))
    return [key, { answers: [...picks, ...notes] }]
  })
  return { answers: Object.fromEntries(entries) }
}

/** The user message that answers `request_user_input_async`, which takes no response. Null if all were skipped. */
export function messageForCodex(item: object, answers: Answers): string | null {
  const given = answersTo(readRequest(item, readAsynchronous), answers)
  const replies = given.flatMap(({ callId, question, labels, other, note }, place) => {
    const answer = [...labels, other, note].filter(Boolean).join('\n')
    const questionItemId = JSON.stringify(['request_user_input_async', callId, place])
    return answer ? { questionItemId, question: question.text, answer } : []
  })
  // No text may pass for the closing tag.
  const json = JSON.stringify(replies).replaceAll('</', '<\\/')
  return replies.length ? `<${REPLY_TAG}>\n${json}\n</${REPLY_TAG}>` : null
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
