import type { StoreApi } from 'zustand/vanilla'
import type { Field, Option, Question, Reading } from '../question'
import type { ClarificationConfig, ClarificationEvent } from './config'
import type { Answers, FormOptions } from './form-types'

export type { Answers, ClarificationConfig, ClarificationEvent, FormOptions }

/** A question with its id. Keep it on the message that showed it, to render it later as spent. */
export type AskedQuestion<T = unknown> = Question<T> & { id: string }

/** What the kit says now. `text` is the other three, joined. */
export interface Prompt {
  lead: string
  base: string
  tail: string
  text: string
}

/** A pill that is not an option, such as "None of these", "Show more" or "Done". Later releases may add ids. */
export interface Control {
  id:
    | 'none'
    | 'start-over'
    | 'more'
    | 'done'
    | 'previous'
    | 'all'
    | 'other'
    | 'back'
    | 'forward'
    | 'skip'
    | 'keep'
    | 'decline'
    | 'cancel'
  label: string
}

/** Whether rules alone decided, a model chose, or a model's answer led to the result. */
export type Provenance = 'deterministic' | 'llm_executed' | 'llm_influenced'

/** A reading, or a kind that only a session can give. `ask` is a list that the kit has opened or changed by itself. */
export type Verdict =
  | Reading
  | ({ rule: string; rest?: string } & (
      | { kind: 'answer'; action: 'answer_from_context' }
      | { kind: 'detail'; /** What led to the rejected list. */ request?: string }
      | { kind: 'ask' | 'more' | 'give-up' | 'pass' | 'superseded' | 'skip' | 'submit' }
    ))

/** What one turn came to. Later releases may add kinds and rules: `forward` is all that a host must read. */
export type Outcome<T = unknown> = Verdict & {
  /** The reply as typed, or the label that was clicked. */
  text: string
  source: 'typed' | 'click'
  /** The text that the host should still route as usual, or null if the kit used it all. */
  forward: string | null
  /** The words that go with the denial of an approval, and so are not forwarded. */
  note?: string
  /** What the kit says this turn, for the host's transcript. */
  message: string | null
  provenance: Provenance
  /** The list that this turn was about. */
  question: AskedQuestion<T> | null
}

/** How a pick came about. */
export interface SelectDetails<T = unknown> {
  question: AskedQuestion<T>
  /** The reply as typed, or the label that was clicked. */
  text: string
  source: 'typed' | 'click'
  /** It rests on one word, a typo or a hedge. */
  soft: boolean
  /** The earlier pick from this list that this one corrects. */
  replaces?: Option<T>
}

/** How a list ended. */
export interface Settlement<T = unknown> {
  question: AskedQuestion<T>
  /** `left` is a change of topic, a give-up, or a rejected list that the person moved on from. */
  how: 'picked' | 'other' | 'skipped' | 'exited' | 'left' | 'replaced' | 'dismissed' | 'expired'
  /** What was chosen, or ticked beside an own answer. */
  options: Option<T>[]
  /** The turn that ended it; none after `ask` or `dismiss`. */
  outcome?: Outcome<T>
}

/** A request for leave to act. */
export interface ApprovalRequest extends Pick<Question, 'source' | 'details'> {
  /** Asking again with the id of one that waits joins it. An id that has had its decision is denied. */
  id?: string
  /** Default "Allow this action?", in the session's language. */
  text?: string
  /** Offers "Always allow", or a lasting choice with this label. */
  always?: boolean | string
  /** When it is denied unanswered, in milliseconds since 1970. Default: an hour from now. */
  expiresAt?: number
  /** The agent cannot talk while it waits. So text that would be forwarded denies it, and is the `note`. */
  blocking?: boolean
  /** The agent has no place for a note, so the words that come with a denial are forwarded. */
  forwardsNote?: boolean
  /** Withdraws the request, which is then denied. */
  signal?: AbortSignal
}

/** What an approval comes to. */
export interface ApprovalDecision {
  allowed: boolean
  /** The person chose the lasting option. */
  always: boolean
  /** What they said with a denial. It is not forwarded, so pass it to the agent. */
  note?: string
}

/** One thing that was typed or said. Sort lines and your own messages by `at` to merge them. */
export interface TranscriptLine<T = unknown> {
  /** When it was said, in milliseconds. No two lines have the same, so it is a React key too. */
  at: number
  /** The list that it is about, if any. */
  questionId?: string
  from: 'person' | 'kit'
  text: string
  /** The list whose pills stand under this line. Only the last 20 lists have theirs. */
  question?: AskedQuestion<T>
  /** It waits for the reader to load, or for a model. */
  pending?: boolean
  /** The kit said it while the list was waiting for an answer. */
  asks?: boolean
  /** All of it went to the host. */
  forwarded?: boolean
}

/** All that follows from one reply, click, `ask` or `dismiss`. The config's callbacks are each a part of it. */
export interface TurnEvent<T = unknown> {
  /** None where the host acted. */
  outcome?: Outcome<T>
  /** The lists that it ended. */
  settlements: Settlement<T>[]
  /** What it picked, other than in an `askAll`, and the earlier pick from that list. */
  picked?: Option<T>[]
  replaces?: Option<T>
  /** Its list, if the person has taken back their pick from that and made no other. */
  withdrawn?: AskedQuestion<T>
  /** The answers of the `askAll` that it completed. */
  answers?: Answers
  /** What `onForward` gets. */
  forward: string | null
  /** The start of `forward`, where that is earlier text which the kit was holding. */
  freed: string | null
  /** What it added to the transcript. */
  lines: TranscriptLine<T>[]
}

/** What a session shows. */
export interface SessionState<T = unknown> {
  status: 'idle' | 'asking' | 'confirming' | 'refining' | 'reviewing' | 'selected'
  /** The list whose pills are live; null while `idle`. */
  question: AskedQuestion<T> | null
  /** A new object each time that the kit speaks, even if the words are the same. */
  prompt: Prompt | null
  attemptCount: number
  hesitationCount: number
  /** The kit waits for a model, for `loadOptions`, or for the reader to load. */
  pending: boolean
  /** What a "yes" would mean. */
  confirming: 'pick' | 'exit' | null
  /** The options that the last reply fitted, or the one being suggested. */
  suggestedIds: readonly string[]
  /** The options that the person has refused. */
  rejectedIds: readonly string[]
  /** The pick, or the options ticked so far in a `multiple` question. */
  selectedIds: readonly string[]
  /** The pills to show after the options. */
  controls: readonly Control[]
  /** The last 200 lists that ended, oldest first, with what was chosen from each. */
  settled: readonly { id: string; selectedIds: readonly string[] }[]
  /** The options to show now, where paging or narrowing hides the others. Null shows all. */
  shownIds: readonly string[] | null
  /** The last 500 lines that were typed or said, oldest first. */
  transcript: readonly TranscriptLine<T>[]
  /** Earlier lists whose pick a click can still change. */
  correctableIds: readonly string[]
  /** The earlier list that the prompt asks "Did you mean…?" about, while the open one waits. */
  amending: { question: AskedQuestion<T>; optionId: string } | null
  /** The list that a new topic has just ended. Its pills take a click until the next reply or list. */
  leftQuestion: AskedQuestion<T> | null
  /** Where a form stands: `index` counts from 0. Null outside one, at its review, and for a lone question. */
  progress: { index: number; count: number } | null
  /** A form's answers so far. Each has its question's `id`, a title as `label`, the answer as `sublabel`, and the note as `description`. */
  answers: readonly Option<never>[]
  /** Words for the pills, in the session's language. */
  captions: { recommended: string; default?: string }
}

/** What a host or a pill can do. A click with the id of a list that is no longer live does nothing. */
export interface SessionActions<T = unknown> {
  /**
   * Shows a list, in place of any open one. It waits for an approval, and sets aside a form that is under way.
   * Throws if the list is not valid.
   */
  ask: (question: Question<T> | Field) => AskedQuestion<T>
  /**
   * Shows a form: its questions one at a time, and then a review. It resolves when that is sent, or to null if the
   * person leaves. Throws if a question is not valid.
   */
  askAll: (questions: readonly (Question<T> | Field)[], options?: FormOptions) => Promise<Answers | null>
  /**
   * Asks for leave to act. Every end but an allowing pick is `allowed: false`. It waits for earlier approvals, and sets
   * any other list aside until it is decided. Throws if the request is not valid.
   */
  askApproval: (request: ApprovalRequest) => Promise<ApprovalDecision>
  /**
   * Reads typed text. With `questionId` it is a reply to that list, and is only forwarded if another is open by now.
   * With `early` it was typed before the open list appeared, so it can at most suggest.
   * With `after` it shows at once, and is read when that resolves or a later reply is read.
   */
  reply: (
    text: string | null | undefined,
    options?: { questionId?: string; early?: boolean; after?: Promise<void> },
  ) => Promise<Outcome<T>>
  /** Picks an option, as a click does. */
  select: (optionId: string, questionId?: string) => Outcome<T>
  /** Ticks or unticks an option of a `multiple` question. */
  toggle: (optionId: string, questionId?: string) => void
  /** Presses one of `controls`. */
  press: (controlId: Control['id'], questionId?: string) => Outcome<T>
  /** Closes the list and all that wait, without a word, zeroes the counters, and forgets any list that could have come back. */
  dismiss: () => void
}

/** A vanilla zustand store that holds one conversation's session. */
export interface ClarificationStore<T = unknown> extends StoreApi<SessionState<T> & SessionActions<T>> {
  /** Lays `getConfig()` over the store's own config until the result is called, which also aborts a model call. */
  connect: (getConfig: () => ClarificationConfig<T>) => () => void
  /** The config as it stands, with all that `connect` has laid over it. */
  getConfig: () => ClarificationConfig<T>
  /** Calls `listener` with each turn, in order and before the config's callbacks, until the result is called. */
  onTurn: (listener: (event: TurnEvent<T>) => void) => () => void
  /** The time now, as an `at` for a message of your own: after every line so far, and before the next. */
  stamp: () => number
  /** Says that you have spoken since the question was put, as forwarded text implies. A bare yes then takes no act. */
  interject: () => void
  /** Tells it of a pick that was made before a reload, so that the person can correct it. No callback runs. */
  recall: (question: Question<T>, optionIds: readonly string[]) => void
  /** Says that you have acted on these lists: a `provisional` pick stands, and one that was left takes no click. */
  seal: (questionIds: readonly string[]) => void
  /** Closes these lists and forgets them, so that none can be corrected or come back, and their ids can be asked again. */
  forget: (questionIds: readonly string[]) => void
}
