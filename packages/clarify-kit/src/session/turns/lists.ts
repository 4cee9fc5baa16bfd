import type { Question } from '../../question'
import { prepare, understand, type List } from '../../reader'
import { pageOf } from '../paging'
import type { Settings, State } from '../state'

/** The live list, one that can come back, a scope's, the empty one for a yes or no, and the others of a series. */
const MOST_PREPARED = 8

/** A list is prepared once, and again only if the language changes. */
export function listOf(question: Question, { locale, prepared, time }: Settings): List {
  const at = prepared.findIndex((list) => list.question === question && list.locale === locale)
  const list = at < 0 ? prepare(question, locale) : prepared.splice(at, 1)[0]!
  prepared.unshift(list)
  prepared.splice(MOST_PREPARED)
  return { ...list, now: () => time }
}

export const actIdsOf = (question: Question, settings: Settings) =>
  [...listOf(question, settings).stakes.acts].map((option) => question.options[option]!.id)

export const readAgainst = (question: Question, text: string, settings: Settings) =>
  understand(text, listOf(question, settings))

/** Reads a reply to the live list as `view` has it: among the options that fitted, and counting those on screen. */
export function readInView(view: State, text: string, settings: Settings) {
  const question = view.question!
  const { narrowedIds } = view.memory
  const list = listOf(question, settings)
  if (!narrowedIds && !view.memory.page) return understand(text, list)
  const places = new Map(question.options.map(({ id }, index) => [id, index]))
  const placesOf = (ids: readonly string[]) => ids.map((id) => places.get(id)!)
  const within = narrowedIds ? placesOf(narrowedIds) : list.within
  const page = pageOf(view)
  const onScreen = understand(text, { ...list, within, shown: placesOf(page.ids) })
  if (!narrowedIds || page.isNarrowed || list.isMarked) return onScreen

  // In a short list the others are still on screen, so "the second" may count either way.
  const amongFitting = understand(text, { ...list, within, shown: within })
  const [fitting, shown] = [amongFitting.reading, onScreen.reading]
  if (fitting.kind !== 'select') return onScreen
  const isTorn = shown.kind === 'select' && shown.optionId !== fitting.optionId && narrowedIds.includes(shown.optionId)
  if (!isTorn) return amongFitting
  return { ...amongFitting, isExact: false, reading: { ...fitting, kind: 'confirm' as const } }
}

/** The kit has only just shown the live list: nothing has been said about it since. */
export const isFirstReply = ({ transcript, question }: State) => transcript.at(-2)?.questionId !== question!.id
