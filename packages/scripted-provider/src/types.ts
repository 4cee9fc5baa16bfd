/** One message of a conversation, as the client sent it. */
export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool'
  content?: string | { type: string; text?: string }[] | null
  tool_calls?: { id: string; function: { name: string; arguments: string } }[]
  tool_call_id?: string
}

/** A request that reached the provider. */
export interface RecordedRequest {
  /** The whole JSON body. */
  body: { model?: string; stream?: boolean; messages: Message[]; [field: string]: unknown }
  headers: Record<string, string | string[] | undefined>
  /** The role of the last message: `user` after typed text, `tool` after a tool's result. */
  lastRole: Message['role'] | undefined
  /** The text of the last message. */
  lastText: string
  /** The HTTP status that it was answered with; none while it waits. */
  status?: number
  /** The client hung up before the answer was complete. */
  aborted: boolean
}

/** What the provider does with one request. */
export interface Reply {
  /** The assistant's text. */
  text?: string
  /** A value to send as the assistant's text, in JSON. */
  json?: unknown
  /** Ids are made up if left out. */
  toolCalls?: { name: string; input: unknown; id?: string }[]
  /** Refuses, as OpenAI does: no content, and this in `refusal`. */
  refusal?: string
  /** Default `tool_calls` or `stop`. Cut-off output has `length`. */
  finishReason?: string
  /** Fails with this HTTP status, and `text` as the error message. */
  status?: number
  headers?: Record<string, string>
  /** The wait before the answer starts. */
  delayMs?: number
  /** The wait between the pieces of a streamed answer. */
  pieceDelayMs?: number
}

/** One reply for every request, or a function that chooses it. The function may wait to hold an answer back. */
export type Script = Reply | ((request: RecordedRequest) => Reply | Promise<Reply>)

export interface ScriptedProvider {
  /** The `baseURL` for an OpenAI-compatible client. */
  url: string
  /** Every request so far, oldest first. */
  requests: RecordedRequest[]
  /** Forgets the requests so far, and answers from `script` if one is given. */
  reset: (script?: Script) => void
  close: () => Promise<void>
}
