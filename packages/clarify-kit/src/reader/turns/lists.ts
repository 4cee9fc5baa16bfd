import { en } from '../../locales/en'
import type { Question } from '../../question'
import { prepare } from '../list/prepare'
import { interpret } from '../interpret'
import { understand, type Understanding } from '../understand'
import { type List } from '../list/types'
import { pageOf } from '../../session/paging'
import type { Settings, State } from '../../session/state'

export const localeOf = ({ locale = en }: Pick<Settings, 'locale'>) => locale

const prepared = new WeakMap<Question, List>()

/** A list is prepared once, and again only if the language changes. */
export function listOf(question: Question, settings: Settings): List {
  const locale = localeOf(settings)
  if (prepared.get(question)?.locale !== locale) prepared.set(question, prepare(question, locale))
  return { ...prepared.get(question)!, now: () => settings.time }
}

export const actIdsOf = (question: Question, settings: Settings) =>
  listOf(question, settings).question.options.flatMap(({ id, confirm }) => (confirm ? id : []))

/** What has been read in each turn, which has its own `settings`: by list, and then by text. */
const readings = new WeakMap<Settings, Map<Question, Map<string, Understanding>>>()

/** Several rules may ask about the same words and list, and those are read once. */
export function readAgainst(question: Question, text: string, settings: Settings): Understanding {
  const lists = readings.get(settings) ?? new Map<Question, Map<string, Understanding>>()
  const texts = lists.get(question) ?? new Map<string, Understanding>()
  if (!texts.has(text)) texts.set(text, understand(text, listOf(question, settings)))
  readings.set(settings, lists.set(question, texts))
  return texts.get(text)!
}

const NO_OPTIONS = { options: [] }

/** With no options, a yes or a no is not read as a label. */
export const readBare = (text: string, settings: Settings) => readAgainst(NO_OPTIONS, text, settings)

/** Whether text leaves a list open. */
export function isAside(text: string, question: Question, locale: Settings['locale']) {
  const { kind } = interpret(text, question, { locale })
  return kind === 'question' || kind === 'remark'
}

/** Reads a reply to the live list as `view` has it: among the options that fitted, and counting those on screen. */
export function readInView(view: State, text: string, settings: Settings) {
  const question = view.question!
  const { narrowedIds } = view.memory
  if (!narrowedIds && !view.memory.page) return readAgainst(question, text, settings)
  const list = listOf(question, settings)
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
