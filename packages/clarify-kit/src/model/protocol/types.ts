/** The latest of each thing on screen. It is all of a chat that the kit reads, or sends to a model. */
export interface ChatContext {
  lastAssistantMessage?: string
  lastUserMessage?: string
  lastOptions?: readonly { label: string; sublabel?: string; description?: string }[]
  /** `count` may exceed `items.length` when the preview shows only part of its list. */
  lastListPreview?: { title: string; count: number; items: readonly string[] }
  lastOpenedPanel?: { title: string }
  lastErrorMessage?: string
}

/** What the gate may look a reference up in. */
export interface ReflectionContext {
  previousTurn?: string
  keyFindings?: string | readonly string[]
  /** The result of the host's own reference resolution, if it has one. */
  referenceResolution?: { status: 'not_needed' | 'resolved' | 'failed' }
  chat?: ChatContext
}

/** What the client asks of a model. `v` is the protocol version; none means 1. */
export type ResolverRequest = { v?: number; input: string } & (
  | {
      task: 'choose'
      /** What the assistant asked. */
      question?: string
      /** `cues` are for similarity. No language model is shown them. */
      options: readonly {
        id: string
        label: string
        sublabel?: string
        description?: string
        cues?: readonly string[]
      }[]
    }
  | { task: 'answer'; context: ChatContext }
  | { task: 'reflect'; context?: ReflectionContext }
)

/** Puts a request to a model. Its answer is untrusted: the caller checks it, and a rejection counts as no answer. */
export interface Resolver {
  (request: ResolverRequest, options: { signal: AbortSignal }): Promise<unknown>
  /** While this returns false the resolver is not called, and the kit acts as if there were none. */
  available?: () => boolean
  /** How long it may take, unless the session's config says otherwise. */
  timeoutMs?: number
  /** Its choices are only ever offered as "Did you mean…?", whatever their confidence. */
  suggestsOnly?: boolean
}
