import { newId } from '../../session/questions'
import type { ClarificationStore } from '../../session/types'
import { askForm } from '../requests/forms'
import { askBlocking, sections } from '../requests/leave'
import { checkFields } from '../requests/shapes'
import { reasonFor, UNANSWERED } from '../tool-call/denials'
import { answersForClaude, questionsFromClaude } from './claude'

type Input = Record<string, unknown>

/** What the SDK passes beside a tool's input. */
interface ToolContext<Update> {
  signal: AbortSignal
  title?: string
  description?: string
  decisionReason?: string
  blockedPath?: string
  suggestions?: Update[]
  suppressAlwaysAllowRule?: boolean
  autoModeUnchecked?: boolean
}

type Permission<Update> =
  { behavior: 'allow'; updatedInput: Input; updatedPermissions?: Update[] } | { behavior: 'deny'; message: string }

const deny = (message: string) => ({ behavior: 'deny', message }) as const

async function askQuestions(store: ClarificationStore, input: Input, signal: AbortSignal): Promise<Permission<never>> {
  const ending = await askForm(store, questionsFromClaude(input, newId()), {}, signal)
  if (typeof ending === 'string') return deny(UNANSWERED)
  return { behavior: 'allow', updatedInput: answersForClaude(input, ending) }
}

async function askPermission<Update>(
  store: ClarificationStore,
  toolName: string,
  input: Input,
  context: ToolContext<Update>,
): Promise<Permission<Update>> {
  const { signal, title, description, decisionReason, blockedPath, suggestions } = context
  const mayLast = !!suggestions?.length && !context.suppressAlwaysAllowRule && !context.autoModeUnchecked
  const { allowed, always, note, isAnswered } = await askBlocking(store, {
    text: [title, description].filter(Boolean).join('\n'),
    source: toolName,
    // A lasting choice grants more than this call, so the person sees that too.
    details: sections(input, decisionReason, blockedPath, mayLast ? { always: suggestions } : undefined),
    always: mayLast,
    signal,
  })
  if (!allowed) return deny(isAnswered || note ? reasonFor({ note }) : UNANSWERED)
  return { behavior: 'allow', updatedInput: input, ...(always && { updatedPermissions: suggestions }) }
}

/**
 * A `canUseTool` for the Claude Agent SDK. It asks `AskUserQuestion` in `store` as questions, and any other tool as an
 * approval. A call that cannot be asked is denied, and the model is told why.
 */
export function createCanUseTool<T>(store: ClarificationStore<T>) {
  const session = store as ClarificationStore
  return async <Update>(toolName: string, input: Input, context: ToolContext<Update>): Promise<Permission<Update>> => {
    try {
      const shapes = { toolName: 'text', input: 'an object', context: 'an object' } as const
      checkFields({ toolName, input, context }, 'the call', shapes)
      if (toolName === 'AskUserQuestion') return await askQuestions(session, input, context.signal)
      return await askPermission(session, toolName, input, context)
    } catch (error) {
      return deny((error as Error).message)
    }
  }
}
