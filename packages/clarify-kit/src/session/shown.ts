import type { Option } from '../question/types'
import type { AskedQuestion, SessionState } from './types'

/** The session, for a live list, or what is left of it for a spent one. */
export type ListState<T = unknown> = Partial<SessionState<T>>

/** An option as it stands on screen. */
interface ShownOption<T = unknown> {
  option: Option<T>
  marker?: string
  isRecommended: boolean
  /** The word for a recommended option, unless its label has it already. */
  mark?: string
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
const ENDING_IN_BRACKETS = /[(（[]([^()（）[\]]+)[)）\]]\s*$/

function markerAt(place: number, { markers }: AskedQuestion) {
  if (!markers) return
  return (markers === 'letters' && LETTERS[place]) || String(place + 1)
}

function recommendationOf({ label, recommended }: Option, caption = 'Recommended') {
  const ending = ENDING_IN_BRACKETS.exec(label)?.[1]?.trim().toLowerCase()
  const isInLabel = ending === 'recommended' || ending === caption.toLowerCase()
  return { isRecommended: isInLabel || !!recommended, mark: recommended && !isInLabel ? caption : undefined }
}

/** The session does not keep a spent list's page, so it is the one that holds the pick. */
function pageOfPick<T>({ options, pageSize }: AskedQuestion<T>, picked: ReadonlySet<string>) {
  if (!pageSize) return options
  const place = options.findIndex(({ id }) => picked.has(id))
  const start = place < 0 ? 0 : place - (place % pageSize)
  return options.slice(start, start + pageSize)
}

function livePage<T>({ options }: AskedQuestion<T>, { shownIds }: ListState<T>) {
  if (!shownIds) return options
  const shown = new Set(shownIds)
  return options.filter(({ id }) => shown.has(id))
}

/** The options on screen. Once the choice is made, picks from other pages follow them, with no marker. */
export function shownOptions<T>(question: AskedQuestion<T>, state: ListState<T>): ShownOption<T>[] {
  const isLive = state.question?.id === question.id
  const picked = new Set(!isLive || state.status === 'selected' ? state.selectedIds : [])
  const page = state.shownIds !== undefined ? livePage(question, state) : pageOfPick(question, picked)
  const pickedElsewhere = question.options.filter((option) => picked.has(option.id) && !page.includes(option))

  const isDefault = ({ id }: Option) => !question.multiple && question.defaultIds?.includes(id)

  return [...page, ...pickedElsewhere].map((option, place) => ({
    option,
    marker: place < page.length ? markerAt(place, question) : undefined,
    ...recommendationOf(option, state.captions?.recommended),
    ...(isDefault(option) && { mark: state.captions?.default }),
  }))
}
