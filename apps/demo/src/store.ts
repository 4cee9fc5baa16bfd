import type { ClarificationEvent, Outcome } from 'clarify-kit'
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
  /** What the assistant has said. */
  messages: Message[]
  /** The pages that each open approval or form is about, by its id. */
  waiting: Record<string, string[]>
  turn: Turn | null
  /** Newest first. */
  events: (ClarificationEvent & { number: number })[]
}

export const FRESH_APP: AppState = {
  loaded: false,
  workspace: FRESH_WORKSPACE,
  messages: [],
  waiting: {},
  turn: null,
  events: [],
}

const EVENT_LIMIT = 50

/** The app's own state. The kit keeps the clarification session apart from it. */
export function createApp() {
  const store = createStore(() => FRESH_APP)
  const set = store.setState
  let stamp = Date.now
  const speakOf = (lastIds: string[]) => set(({ workspace }) => ({ workspace: { ...workspace, lastIds } }))
  return {
    ...store,
    /** With the session's clock, messages and the kit's lines sort in the order in which they were said. */
    setClock: (clock: () => number) => void (stamp = clock),
    post(message: Omit<Message, 'at'>) {
      set(({ messages }) => ({ messages: [...messages, { ...message, at: stamp() }] }))
      if (message.itemIds) speakOf(message.itemIds)
    },
    wait(id: string, itemIds: string[]) {
      set(({ waiting }) => ({ waiting: { ...waiting, [id]: itemIds } }))
      speakOf(itemIds)
    },
    takeWaiting(id: string) {
      const { [id]: itemIds = [], ...waiting } = store.getState().waiting
      set({ waiting })
      return itemIds
    },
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
