import type { State } from './state'

/** In a list no longer than this, the options that fit are marked and the others stay on screen. */
const LONGEST_SHORT_LIST = 12

/** Which part of the live list is on screen. */
interface Page {
  /** Narrowing hides the options that do not fit. */
  isNarrowed: boolean
  /** The options on screen. */
  ids: readonly string[]
  /** How many come before them, and how many there are to page through. */
  offset: number
  total: number
}

export function pageOf({ question, memory: { narrowedIds, page } }: State): Page {
  const all = question?.options.map(({ id }) => id) ?? []
  const size = question?.pageSize ?? Infinity
  const isNarrowed = !!narrowedIds && all.length > Math.min(size, LONGEST_SHORT_LIST)
  const pool = isNarrowed ? narrowedIds : all
  const offset = pool.length > size ? page * size : 0
  return { isNarrowed, ids: pool.slice(offset, offset + size), offset, total: pool.length }
}

export const hasNextPage = ({ ids, offset, total }: Page) => offset + ids.length < total

/** The page that has an option, so that one which is suggested or picked is never off screen. */
export function turnedTo(state: State, optionId: string): State {
  const { question, memory } = state
  if (pageOf(state).ids.includes(optionId)) return state
  const narrowedIds = memory.narrowedIds?.includes(optionId) ? memory.narrowedIds : null
  const place = (narrowedIds ?? question!.options.map(({ id }) => id)).indexOf(optionId)
  return { ...state, memory: { ...memory, narrowedIds, page: Math.floor(place / (question!.pageSize ?? Infinity)) } }
}
