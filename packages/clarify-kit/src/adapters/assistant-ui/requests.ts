import type {
  ToolApprovalOption,
  ToolApprovalQuestion,
  ToolApprovalResponse,
  ToolCallMessagePart,
} from '@assistant-ui/react'
import { detailsOf } from '../../bridge/approvals'
import type { ClarifyToolOutput } from '../../bridge/contract'
import { asideOf } from '../../bridge/forms'
import type { AgentCall } from '../../bridge/types'
import type { Role } from '../../question/types'
import { denialWith, reasonFor, UNANSWERED } from '../tool-call/denials'

// assistant-ui's own `approval` on a tool call, which is a decision, a choice or several questions.

export type Request = NonNullable<ToolCallMessagePart['approval']>

const ROLES: Record<string, Role> = {
  'allow-once': 'allow',
  'allow-always': 'allow-always',
  'reject-once': 'deny',
  'reject-always': 'deny-always',
}

const ofKind = ({ options }: Request, kind: string) => options?.find((option) => option.kind === kind)

const labelOf = ({ id, label = id, grants }: ToolApprovalOption) =>
  grants?.length ? `${label} (${grants.join(', ')})` : label

function questionsIn({ display, prompt, options = [], allowFreeform, questions = [] }: Request) {
  const toOption = (option: ToolApprovalOption) => ({
    id: option.id,
    label: labelOf(option),
    description: option.description,
    role: ROLES[option.kind],
    ...(option.confirm && { confirm: 'always' as const }),
  })
  const given = display === 'questions' ? questions : [{ prompt, options: options.map(toOption), allowFreeform }]
  return given.map(({ prompt, header, options = [], multiple, allowFreeform }: Partial<ToolApprovalQuestion>) => {
    const isField = display === 'text' || !options.length
    const kind = isField
      ? { options: [], input: { kind: 'text' as const } }
      : { options, multiple, allowOther: allowFreeform }
    return { text: prompt, header, ...kind, exhaustive: true }
  })
}

/** What the runtime has recorded, as the result that ticks its pills. */
function resultIn(request: Request): ClarifyToolOutput | undefined {
  const { approved, resolution, reason, display = 'decision', optionId, answers, questions = [] } = request
  if (approved === undefined && !resolution) return
  if (display === 'decision') {
    const always = !!optionId && optionId === ofKind(request, 'allow-always')?.id
    return approved
      ? { status: 'allowed', always }
      : resolution
        ? { status: 'denied', expired: true }
        : denialWith(reason)
  }
  const named = (ids: readonly string[] = []) => ids.map((id) => ({ id, label: id }))
  if (optionId) return { status: 'picked', options: named([optionId]) }
  if (!answers) return { status: 'skipped' }
  const answerTo = ({ id }: { id: string }) => ({ question: id, options: named(answers[id]?.optionIds) })
  return { status: 'answered', answers: questions.map(answerTo) }
}

/** A request as a call. */
export function callOf({ approval: request, toolName, args }: ToolCallMessagePart): Omit<AgentCall, 'id'> | undefined {
  if (!request || request.isAutomatic) return
  const { display = 'decision', prompt } = request
  const result = resultIn(request)
  const about = { source: toolName, details: detailsOf(args) }
  if (display === 'decision') {
    const lasting = ofKind(request, 'allow-always')
    const always = lasting && (lasting.label || lasting.grants ? labelOf(lasting) : true)
    return { result, approval: { ...about, text: prompt, always } }
  }
  const questions = questionsIn(request).map((question) => ({ ...question, ...(display !== 'questions' && about) }))
  return { result, questions, standsAlone: true }
}

export function responseTo(request: Request, result: ClarifyToolOutput): ToolApprovalResponse {
  const withOption = (kind: string) => ofKind(request, kind) && { optionId: ofKind(request, kind)!.id }
  if (result.status === 'allowed')
    return { approved: true, ...withOption(result.always ? 'allow-always' : 'allow-once') }
  if (result.status === 'denied') return { approved: false, reason: reasonFor(result), ...withOption('reject-once') }

  const isAnswer = result.status === 'picked' || result.status === 'other'
  const given = result.status === 'answered' ? result.answers : isAnswer ? [result] : []
  const answers = given.map((answer: { options?: { id: string }[]; other?: string; note?: string }) => ({
    optionIds: answer.options?.map(({ id }) => id) ?? [],
    words: [answer.other, answer.note].filter(Boolean).join('\n'),
  }))
  if (!answers.length) return { approved: false, reason: UNANSWERED + asideOf(Object(result).answers) }

  if (request.display !== 'questions') {
    const { optionIds, words } = answers[0]!
    const option = request.options?.find(({ id }) => id === optionIds[0])
    const approved = !option?.kind.startsWith('reject')
    return { approved, ...(option && { optionId: option.id }), ...(words && { text: words }) }
  }
  // The runtime refuses words on a question that takes none, so those go as the reason.
  const notes: string[] = []
  const entries = request.questions!.map(({ id, allowFreeform, options }, place) => {
    const { optionIds, words } = answers[place]!
    const takesWords = allowFreeform || !options?.length
    if (words && !takesWords) notes.push(words)
    return [id, { optionIds, ...(words && takesWords && { text: words }) }] as const
  })
  return { answers: Object.fromEntries(entries), ...(notes.length > 0 && { reason: notes.join('\n') }) }
}
