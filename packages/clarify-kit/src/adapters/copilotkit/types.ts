// The parts of CopilotKit's objects that the adapter uses. It imports nothing from CopilotKit, so that is no peer.

/** An AG-UI message. */
export interface CopilotMessage {
  id: string
  role: string
  content?: unknown
  toolCalls?: { id: string; function: { name: string; arguments: string } }[]
  toolCallId?: string
}

/** An AG-UI interrupt. */
export interface Interrupt {
  id: string
  reason: string
  message?: string
  toolCallId?: string
  responseSchema?: { type?: string; properties?: Record<string, unknown>; required?: string[] }
  expiresAt?: string
}

/** The answer to an interrupt. */
export interface ResumeEntry {
  interruptId: string
  status: 'resolved' | 'cancelled'
  payload?: unknown
}

/** The `agent` of `useAgent`. */
export interface CopilotAgent {
  threadId: string
  isRunning: boolean
  messages: CopilotMessage[]
  pendingInterrupts?: Interrupt[]
  addMessage(message: CopilotMessage): void
  setMessages(messages: CopilotMessage[]): void
  subscribe(subscriber: object): { unsubscribe: () => void }
}

/** What `useCopilotKit` returns. */
export interface CopilotContext {
  copilotkit: {
    runAgent(run: { agent: CopilotAgent; resume?: ResumeEntry[] }): Promise<unknown>
    /** What the host's own `useInterrupt` shows. */
    interruptElement?: unknown
    subscribe(subscriber: object): { unsubscribe: () => void }
  }
  executingToolCallIds: ReadonlySet<string>
}

/** The props that `CopilotChat` gives its `chatView`. */
export interface CopilotView {
  messages?: CopilotMessage[]
  attachments?: unknown[]
  isConnecting?: boolean
  onSubmitMessage?: (text: string) => void
}

/** Gives a result to the call that `useHumanInTheLoop` holds, if it holds one. */
export type Respond = (result: unknown) => unknown
