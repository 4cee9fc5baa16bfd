import { withDeadline } from '../protocol/deadline'
import type { ResolverRequest } from '../protocol/types'
import type { Model } from './model'
import { answerTask } from './tasks/answer'
import { chooseTask } from './tasks/choose'
import { reflectTask } from './tasks/reflect'
import type { Task } from './tasks/task'

/** An answer takes under 300, but many models think first by default, and that counts too. */
const MAX_OUTPUT_TOKENS = 4096

function taskFor(request: ResolverRequest): Task {
  if (request.task === 'choose') return chooseTask(request)
  return request.task === 'answer' ? answerTask(request) : reflectTask(request)
}

/** Without structured output, models often wrap their JSON in a code fence. */
const parseText = (text: string): unknown => JSON.parse(text.trim().replace(/^```(?:json)?|```$/g, ''))

/** Puts a task to the model, once, and gives its checked answer. */
export async function runTask<Answer>(
  model: Model,
  name: string,
  { read, ...call }: Task<Answer>,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<Answer> {
  const output = await withDeadline(
    (signal) => model({ ...call, maxOutputTokens: MAX_OUTPUT_TOKENS, signal }),
    timeoutMs,
    signal,
  )
  try {
    return read(typeof output === 'string' ? parseText(output) : output)
  } catch (cause) {
    throw new Error(`The model's answer to a "${name}" request could not be used.`, { cause })
  }
}

/** The model's answer to a checked request. */
export const askModel = async (model: Model, request: ResolverRequest, timeoutMs: number, signal: AbortSignal) =>
  runTask(model, request.task, taskFor(request), timeoutMs, signal)
