import { randomUUID } from 'node:crypto'
import type { Reply } from './types'

const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 }

const piecesOf = (text: string | null) => text?.match(/.{1,12}/gsu) ?? []

/** The body of a whole chat completion. */
export function completionOf({ text, json, toolCalls, refusal, finishReason }: Reply, model?: string) {
  const message = {
    role: 'assistant',
    content: json === undefined ? (text ?? null) : JSON.stringify(json),
    refusal,
    tool_calls: toolCalls?.map(({ name, input, id = `call_${randomUUID()}` }) => ({
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    })),
  }
  const choice = { index: 0, message, finish_reason: finishReason ?? (toolCalls?.length ? 'tool_calls' : 'stop') }
  return {
    id: `chatcmpl-${randomUUID()}`,
    object: 'chat.completion',
    created: Math.floor(Date.now() / 1000),
    model,
    choices: [choice] as const,
    usage,
  }
}

/** The same completion as a stream's chunks, with text and tool arguments a few characters at a time. */
export function chunksOf({
  id,
  created,
  model,
  choices: [{ message, finish_reason }],
}: ReturnType<typeof completionOf>) {
  const deltas = [
    { role: 'assistant', refusal: message.refusal },
    ...piecesOf(message.content).map((content) => ({ content })),
    ...(message.tool_calls ?? []).flatMap((call, index) => [
      { tool_calls: [{ ...call, index, function: { name: call.function.name, arguments: '' } }] },
      ...piecesOf(call.function.arguments).map((piece) => ({
        tool_calls: [{ index, function: { arguments: piece } }],
      })),
    ]),
  ]
  const head = { id, object: 'chat.completion.chunk', created, model }
  return [
    ...deltas.map((delta) => ({ ...head, choices: [{ index: 0, delta, finish_reason: null }] })),
    { ...head, choices: [{ index: 0, delta: {}, finish_reason }], usage },
  ]
}
