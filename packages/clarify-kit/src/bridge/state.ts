import type { Answers, AskedQuestion } from '../session/types'
import type { Listing } from './calls'
import type { ClarifyToolOutput } from './contract'
import { isForm, listIdsOf } from './forms'
import type { Line, Picks } from './saved'

/** All that the bridge knows of one call. It stays after the host has stopped listing the call. */
export interface Entry {
  id: string
  /** Its input as JSON. The same id with another input is a new call. */
  source: string
  /** Empty if its input is not valid. */
  questions: readonly AskedQuestion[]
  /** Null once the host no longer lists it. */
  listing: Listing | null
  /** `decided` has a result that has not left yet. `closed` has one in the host's list, or was dropped from that. */
  stage: 'new' | 'asked' | 'decided' | 'delivered' | 'closed'
  result?: ClarifyToolOutput
  /** What the agent has been told, or is about to be. */
  picks: Picks
  /** How far its form has got. It outlasts the form, for a call that is asked again. */
  answers?: Answers
  lines: readonly Line[]
  standsAlone?: boolean
}

/** A part of the next user message. */
export interface Outgoing {
  text: string
  /** The picks that it tells. A later pick from the same list takes its place. */
  picks?: Picks
  /** What the agent had been told before those. */
  replaces?: Picks
  /** What it says besides those picks. */
  rest?: string
  /** The whole reply, where `text` is all that the kit left of it. */
  typed?: string
  /** The line that stands for a click, which has none of its own. */
  echo?: Line
  /** It was typed before a list that may be on its way. */
  isEarly?: boolean
}

export interface BridgeState {
  /** Oldest first. */
  entries: readonly Entry[]
  messageIds: readonly string[]
  /** Lines that are waiting for a place: at a call, after a message, or in the next user message. */
  unplaced: readonly Line[]
  /** Lines of a conversation that has no call to keep them with. */
  loose: readonly Line[]
  outbox: readonly Outgoing[]
  /** The text of deliveries that failed. It goes with the next one. */
  unsent: readonly string[]
  /** Deliveries in a row that only told the agent of a bad list. */
  refusals: number
  /** Deliveries that have failed since the person last did anything. */
  losses: number
  error: unknown
}

export const initialState: BridgeState = {
  entries: [],
  messageIds: [],
  unplaced: [],
  unsent: [],
  loose: [],
  outbox: [],
  refusals: 0,
  losses: 0,
  error: undefined,
}

export const isUnanswered = ({ stage }: Entry) => stage === 'new' || stage === 'asked'

/** A call that a user message has followed is past answering, though it still needs a result. */
export const isWaiting = (entry: Entry) => isUnanswered(entry) && !entry.listing?.turns

export const entryOf = ({ entries }: BridgeState, question: { id: string } | null | undefined) =>
  entries.find(({ questions }) => listIdsOf(questions).includes(question?.id as string))

/** An earlier parallel call, whose pick has not left yet. */
export const isCorrectable = ({ stage, picks, questions }: Entry) =>
  stage === 'decided' && !isForm(questions) && !!Object.values(picks)[0]?.length

export const isDecided = ({ stage }: Entry) => stage === 'decided'

export const areEqual = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)
