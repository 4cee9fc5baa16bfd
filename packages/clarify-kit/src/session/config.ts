import type { Locale } from '../locales/types'
import type { ChatContext, Resolver } from '../model/protocol/types'
import type { Option } from '../question'
import type { Answers, ApprovalDecision, AskedQuestion, Outcome, SelectDetails, Settlement } from './types'

/** What `onEvent` receives. Later releases may add names. */
export type ClarificationEvent = {
  /** The clarification type, or the custom policy's name. */
  type: string
  attemptCount: number
  hesitationCount: number
  rule: string
  /** The reply. Only with `eventText`. */
  text?: string
  /** The label that the kit took the reply to mean, or else the kind that it read. Only with `eventText`. */
  lastUserIntentGuess?: string
} & (
  | { name: `clarification_offmenu_${'mapped' | 'ambiguous' | 'reroute' | 'exit' | 'attempts'}` }
  | { name: 'clarification_llm_called' }
  | {
      name: 'clarification_llm_decision'
      /** `none` is an error, a timeout or an answer that could not be used. */
      decision: 'select' | 'abstain' | 'need_more_info' | 'answer_from_context' | 'none'
      choiceId: string | null
      choiceIndex: number
      latencyMs: number
    }
)

/** Everything is optional. */
export interface ClarificationConfig<T = unknown> {
  /** Runs once for each pick. */
  onSelect?: (option: Option<T>, details: SelectDetails<T>) => unknown
  /** Runs in place of `onSelect` for a question marked `multiple`. */
  onSelectMany?: (options: Option<T>[], details: Omit<SelectDetails<T>, 'replaces'>) => unknown
  /** Gets every text that is yours to handle, once and in order, whatever freed it. It runs after the others. */
  onForward?: (text: string) => unknown
  /** What becomes of a reply that fits nothing: a re-ask (the default), or `onForward` with the list left open. */
  unread?: 'ask' | 'forward'
  /** Runs exactly once for each list, before anything is forwarded. */
  onSettle?: (settlement: Settlement<T>) => unknown
  /** Sees every turn, typed or clicked, before `onSettle` and `onSelect`. */
  onOutcome?: (outcome: Outcome<T>) => unknown
  /** Runs once with all the answers to an `askAll`, also where a reload has lost its promise. */
  onAnswers?: (answers: Answers) => unknown
  /** With false, a form is delivered on its last answer. `askAll`'s own `review` comes first. */
  review?: boolean
  /** Runs once with the decision on each approval, also where a reload has lost its promise. */
  onApproval?: (decision: ApprovalDecision, question: AskedQuestion) => unknown
  /** Telemetry. An error in it breaks nothing. */
  onEvent?: (event: ClarificationEvent) => unknown
  /** Shows more results: after a list was rejected, or past its last page. */
  onMore?: (question: AskedQuestion<T>) => unknown
  /** For a question with a `cursor`: the page at `cursor`, or the options that fit `query`. */
  loadOptions?: (
    request: { question: AskedQuestion<T>; cursor?: string; query?: string },
    options: { signal: AbortSignal },
  ) => Promise<{ options: readonly Option<T>[]; cursor?: string }>
  /** How long to wait for `loadOptions`. Default 10,000. */
  loadTimeoutMs?: number
  /** The model fallback, usually from `createHttpResolver`. */
  resolver?: Resolver
  /** How long to wait for the resolver. Default: its own `timeoutMs`, or else 10,000. */
  resolverTimeoutMs?: number
  /** What is on screen, for questions about the chat. */
  context?: () => ChatContext
  /** Named lists that a reply can address: "open sample2 from active". */
  scopes?: Record<string, () => readonly Option<T>[]>
  /** Default English. */
  locale?: Locale
  /** Misses until the exit pills appear; the next one gives up. Default 3. */
  maxAttempts?: number
  /** Whether a lone "cancel" asks before it exits. Default true. */
  confirmExit?: boolean
  /** With false, only exact labels and positions are read, and all other text passes. Default true. */
  offMenu?: boolean
  /** A sample request for the last re-ask: "open my budget note". */
  example?: string
  /** The model's confidence from which its choice is selected. Without it a model only suggests, but after a scope cue. */
  selectThreshold?: number
  /** The model's confidence from which its choice is offered as "Did you mean…?". Default 0.55. */
  confirmThreshold?: number
  /** Whether events carry the person's text. Default false. */
  eventText?: boolean
  /** The clock, in milliseconds. Default `Date.now`. */
  now?: () => number
}
