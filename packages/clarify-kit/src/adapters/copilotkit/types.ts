// The parts of CopilotKit's objects that the adapter uses. It imports nothing from CopilotKit, so that is no peer.

/** An AG-UI message. */
export interface CopilotMessage {
  id: string
  role: string
  content?: unknown
  toolCalls?: { id: string; function: { name: string; arguments: string } }[]
  toolCallId?: string
}

/** The `agent` of `useAgent`. */
export interface CopilotAgent {
  threadId: string
  isRunning: boolean
  messages: CopilotMessage[]
  addMessage(message: CopilotMessage): void
  subscribe(subscriber: object): { unsubscribe: () => void }
}

/** What `useCopilotKit` returns. */
export interface CopilotContext {
  copilotkit: { runAgent(run: { agent: CopilotAgent }): Promise<unknown> }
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
