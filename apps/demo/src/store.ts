import type { ClarificationEvent, Outcome, Prompt } from 'clarify-kit'
import { explainReading } from 'clarify-kit/core'
import { createStore } from 'zustand'
import type { Message } from './chat/message'
import { apply, FRESH_WORKSPACE, undo, type Task, type Workspace } from './workspace/state'

/** What the inspector shows of the last turn. */
export type Turn = Pick<Outcome, 'kind' | 'rule' | 'provenance' | 'forward'> & { why: string; gate?: string }

export interface AppState {
  /** False until the browser has looked for a saved chat. */
  loaded: boolean
  workspace: Workspace
  messages: Message[]
  turn: Turn | null
  /** Newest first. */
  events: (ClarificationEvent & { number: number })[]
}

export const FRESH_APP: AppState = { loaded: false, workspace: FRESH_WORKSPACE, messages: [], turn: null, events: [] }

const EVENT_LIMIT = 50

/** The app's own state. The kit keeps the clarification session apart from it. */
export function createApp() {
  const store = createStore(() => FRESH_APP)
  const set = store.setState
  const speakOf = (lastIds: string[]) => set(({ workspace }) => ({ workspace: { ...workspace, lastIds } }))
  return {
    ...store,
    post(message: Message) {
      set(({ messages }) => ({ messages: [...messages, message] }))
      if (message.itemIds) speakOf(message.itemIds)
    },
    /** Replaces the prompt above the open list's pills. */
    reword: (prompt: Prompt) =>
      set(({ messages }) => {
        const last = messages.findLast(({ question }) => question)
        const reworded = last?.prompt && { ...last, content: prompt.text, prompt }
        return { messages: messages.map((message) => (message === last && reworded) || message) }
      }),
    speakOf,
    run: (task: Task) => set(({ workspace }) => ({ workspace: apply(workspace, task) })),
    undo: () => set(({ workspace }) => ({ workspace: undo(workspace) })),
    logTurn(outcome: Outcome) {
      const { kind, rule, provenance, forward } = outcome
      set({ turn: { kind, rule, provenance, forward, why: explainReading(outcome) } })
    },
    logGate: (gate: string) => set(({ turn }) => ({ turn: turn && { ...turn, gate } })),
    logEvent: (event: ClarificationEvent) =>
      set(({ events }) => ({
        events: [{ ...event, number: (events[0]?.number ?? 0) + 1 }, ...events].slice(0, EVENT_LIMIT),
      })),
  }
}

export type App = ReturnType<typeof createApp>
