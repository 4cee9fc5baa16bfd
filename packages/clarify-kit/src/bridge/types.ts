import type { Question } from '../question'
import type {
  ApprovalRequest,
  AskedQuestion,
  ClarificationConfig,
  ClarificationStore,
  SessionActions,
  SessionState,
} from '../session/types'
import type { ClarifyToolOutput } from './contract'

/** Something that an agent asks and then waits for: a tool call, an interrupt or a request. */
export interface AgentCall {
  /** Yours, and unique in the conversation. The result comes back under it. */
  id: string
  /** A whole `ClarifyToolInput`. One that is not valid is never shown, and gets the result `invalid`. */
  input?: unknown
  /** The kit's own questions, in place of `input`. */
  questions?: readonly Question[]
  /**
   * A request for leave to act, in place of `input`. Its result is `allowed` or `denied`, or `invalid` if it cannot be
   * shown. To withdraw it, stop listing it.
   */
  approval?: Omit<ApprovalRequest, 'id' | 'signal' | 'blocking'>
  /** As with an approval, no message may come with its result, and no later pick corrects that. */
  standsAlone?: boolean
  /** What the person asked that led here, so that a reply can repeat its words: "book cedar". */
  request?: string
  /** Its result, if you go on listing a call that has one. */
  result?: unknown
  /** What `save` last gave for it. */
  saved?: unknown
  /** The user messages that have followed it, each with the `memo` of its delivery. */
  later?: readonly { text: string; memo?: unknown }[]
}

/** What goes to the agent in one request. */
export interface Delivery {
  /** By call id. It has every call that waited, and is empty if none did. */
  results: Record<string, ClarifyToolOutput>
  /** A user message, which follows the results. None comes with an approval's, which the agent must act on first. */
  text?: string
  /** JSON to keep with that message, for `later` and `linesIn`. Only with `takesCorrections`, and only if needed. */
  memo?: object
}

/** The agent's side of a conversation, as it stands now. */
export interface Agent {
  /** Oldest first. Those that wait are enough. */
  calls: readonly AgentCall[]
  /** A response is on its way, so nothing is asked or sent. It must be false while the agent waits. */
  busy?: boolean
  /** Resumes the agent. If it throws or rejects, the calls are asked again and the bridge has an `error`. */
  deliver: (delivery: Delivery) => unknown
  /**
   * The agent reads a later pick from a user message, such as "the other one (Cedar room)". Default false: a list is
   * spent once its result has gone.
   */
  takesCorrections?: boolean
  /** The ids of the messages on screen, oldest first. With them, a line said after a message stands after it. */
  messageIds?: readonly string[]
  /** Keeps JSON with a call: its lines, and how far the person has got. Give it back as the call's `saved`. */
  save?: (callId: string, saved: object) => unknown
  /** Keeps the texts that wait to be sent, so that a reload loses none. Give them back as `waiting`. */
  saveWaiting?: (texts: string[]) => unknown
  /** What `saveWaiting` last got. */
  waiting?: readonly string[]
}

/** Something that the person typed or the kit said, and that is in no message of the agent's. */
export interface BridgeLine {
  /** Its React key. */
  key: string
  /** When it was said, as in the session's transcript. It is 0 where that was not kept. */
  at: number
  from: 'person' | 'kit'
  /** Empty above a list that has no wording. */
  text: string
  /** The list whose pills stand under this line. */
  question?: AskedQuestion
}

/** What a bridge shows. */
export interface BridgeView {
  /** The lists that a call has asked so far, for `<OptionPills question>`. */
  questionsOf: (callId: string) => AskedQuestion[]
  /** The lines that stand at a call, or after a message. */
  linesAt: (callOrMessageId: string) => BridgeLine[]
  /** The lines to show in place of a user message with this `memo`; null if its own text is what was typed. */
  linesIn: (memo: unknown) => BridgeLine[] | null
  /** The lines that wait for a response to end, or for a model to read them. They stand last. */
  pendingLines: BridgeLine[]
  /** The session's `settled`, with what the agent was last told of each call. */
  settled: SessionState['settled']
  /** Why the last `deliver` or `save` failed, until the next delivery. */
  error: unknown
}

/** What a host can do. */
export interface BridgeActions {
  /** Takes all that the person types. The session reads it first, and the rest goes to `deliver`. */
  send: SessionActions['reply']
  /** Picks an option, as a click does. */
  select: SessionActions['select']
  /** Ends the calls that wait, and returns their results for you to deliver. Call it before you send past the bridge. */
  closeCalls: () => Delivery['results']
}

/** Keeps one conversation's session in step with the calls of an agent. */
export interface Bridge extends BridgeActions {
  store: ClarificationStore
  /** Tells it how the agent stands, whenever that may have changed. `config` is laid over the store's own. */
  update: (agent: Agent, config?: ClarificationConfig) => void
  /** Lets go of the store, and holds everything back until the next `update`. */
  pause: () => void
  /** The same object until something changes. */
  getView: () => BridgeView
  /** Calls `listener` when the view may have changed, until the result is called. */
  subscribe: (listener: () => void) => () => void
}
