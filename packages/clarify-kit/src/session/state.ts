import type { List } from '../reader'
import type { Locale, Prompts } from '../locales/types'
import type { Answers, AskedQuestion, ClarificationConfig, SessionState, SessionView } from './types'

/** The words behind a "Did you mean…?". */
export interface Guess {
  /** The sentence, which is forwarded unless the guess is taken. */
  text: string
  /** What it says beyond the pick, which is forwarded if the guess is taken. */
  rest: string | null
}

/** An `askAll` that is under way. */
export interface Series {
  questions: readonly AskedQuestion[]
  answers: Answers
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
  /** From 0. */
  page: number
  /** When the last pick was made. */
  pickedAt: number
  /** Only a "no" or a pause has come since that pick, so a correction can still reach it. */
  mayCorrect: boolean
  /** The last list shown. */
  last: AskedQuestion | null
  /** The list that "back to the options" returns to. */
  left: AskedQuestion | null
  series: Series | null
}

export type State = SessionState & SessionView & { memory: Memory }

/** The config with its defaults, and the time, as the pure parts of the session see them. */
export type Settings = ClarificationConfig & {
  locale: Locale
  /** The locale's strings, and English ones where it has none. */
  prompts: Required<Prompts>
  maxAttempts: number
  time: number
  /** The session's cache of the lists that it read last, newest first. */
  prepared: List[]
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
    mayCorrect: false,
    last: null,
    left: null,
    series: null,
  },
}

export const settlementOf = ({ settled }: State, question: { id?: string } | null) =>
  settled.find(({ id }) => id === question?.id)

export const optionOf = (question: AskedQuestion | null, optionId: string | undefined) =>
  question?.options.find(({ id }) => id === optionId)

export const remember = (state: State, changes: Partial<Memory>): State => ({
  ...state,
  memory: { ...state.memory, ...changes },
})
