import type { Prompts } from '../locales/types'
import type { Answers, AskedQuestion, ClarificationConfig, FormOptions, SessionState } from './types'

/** The words behind a "Did you mean…?", or those that were unread when the session was saved. */
export interface Guess {
  /** The sentence, which is forwarded unless the guess is taken. */
  text: string
  /** What it says beyond the pick, which is forwarded if the guess is taken. */
  rest: string | null
}

/** A pick that a correction can still reach. */
export interface EarlierPick {
  question: AskedQuestion
  soft: boolean
}

/** A form that is under way. */
export interface Series extends Pick<FormOptions, 'review' | 'declinable'> {
  questions: readonly AskedQuestion[]
  answers: Answers
}

/** A list that waits its turn, with the series that it is a question of. */
export interface Waiting {
  question: AskedQuestion
  series: Series | null
}

/** What the session remembers but does not show. */
export interface Memory {
  /** The last reply was a bare "no". */
  saidNo: boolean
  /** This list has had its one free re-ask. */
  reasked: boolean
  /** This list has had a reply that was noise. */
  heardNoise: boolean
  /** The suggestion on the table is a model's. */
  modelSuggested: boolean
  guess: Guess | null
  /** How often the person has refused something in this list. */
  refusals: number
  /** The options that the replies so far fit. The next reply is read among them. */
  narrowedIds: readonly string[] | null
  /** The wider sets that led to `narrowedIds`, for "go back". */
  narrowedFrom?: readonly (readonly string[])[]
  /** From 0. */
  page: number
  /** When the last pick was made. */
  pickedAt: number
  /** Oldest first: the provisional picks, and the last one until the conversation moves on. */
  picks: readonly EarlierPick[]
  /** The person has had a go at this list, so "I meant…" is about it and not about the one before. */
  tried: boolean
  /** The host may have spoken since the kit last put its question, so a bare yes may not be for the kit. */
  hostSpoke: boolean
  /** The last reply, if the kit could not use it. */
  unused: string | null
  /** A request that waits for this list's pick: the "star it" of "open the sample from active and star it". */
  held: Guess | null
  /** The search that has just failed, or "" for a page, and the label of the pill that tries it again. */
  retry: { query: string; label: string } | null
  /** The last list shown. */
  last: AskedQuestion | null
  /** The list that "back to the options" returns to. */
  left: AskedQuestion | null
  series: Series | null
  /** Approvals first, and each kind in the order of its coming. */
  queue: readonly Waiting[]
}

export type State = SessionState & { memory: Memory }

/** The config with its defaults, and the time, as the pure parts of the session see them. */
export type Settings = ClarificationConfig & {
  /** The locale's strings, and English ones where it has none. */
  prompts: Required<Prompts>
  maxAttempts: number
  time: number
  /** Forwarded text would end the list, so a request waits with the "Did you mean…?" that it came with. */
  holdsRequests?: boolean
}

export const initialState: State = {
  status: 'idle',
  question: null,
  prompt: null,
  attemptCount: 0,
  hesitationCount: 0,
  pending: false,
  confirming: null,
  suggestedIds: [],
  rejectedIds: [],
  selectedIds: [],
  controls: [],
  settled: [],
  shownIds: null,
  transcript: [],
  progress: null,
  answers: [],
  correctableIds: [],
  leftQuestion: null,
  amending: null,
  captions: { recommended: 'Recommended' },
  memory: {
    saidNo: false,
    reasked: false,
    heardNoise: false,
    modelSuggested: false,
    guess: null,
    refusals: 0,
    narrowedIds: null,
    page: 0,
    pickedAt: 0,
    picks: [],
    tried: false,
    hostSpoke: false,
    unused: null,
    held: null,
    retry: null,
    last: null,
    left: null,
    series: null,
    queue: [],
  },
}

/** Whether a list is waiting for the person. */
export const isOpen = ({ status }: Pick<State, 'status'>) => status !== 'idle' && status !== 'selected'

/** A session that runs for days must not grow, so older lists are forgotten. */
const MOST_SETTLED = 200

export const withSettlement = (settled: State['settled'], id: string, selectedIds: readonly string[]) =>
  [...settled.filter((it) => it.id !== id), { id, selectedIds }].slice(-MOST_SETTLED)

export const settlementOf = ({ settled }: State, question: { id?: string } | null) =>
  settled.find(({ id }) => id === question?.id)

export const optionOf = (question: AskedQuestion | null, optionId: string | undefined) =>
  question?.options.find(({ id }) => id === optionId)

// A turn does this several times, and V8 takes far longer over spreads of objects this wide.
export const remember = (state: State, changes: Partial<Memory>): State =>
  Object.assign({}, state, { memory: Object.assign({}, state.memory, changes) })
