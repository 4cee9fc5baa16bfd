import { basicEnglish } from '../../locales/en/basic'
import type { Question } from '../../question'
import { prepare } from '../list/prepare'
import { interpret } from '../interpret'
import { lexiconOf } from '../text/lexicon'
import { toTokens, type Token } from '../text/tokens'
import { understand, type Understanding } from '../understand'
import { type List } from '../list/types'
import { pageOf } from '../../session/paging'
import type { Settings, State } from '../../session/state'

export const localeOf = ({ locale = basicEnglish }: Pick<Settings, 'locale'>) => locale

const prepared = new WeakMap<Question, List>()

/** A list is prepared once, and again only if the language changes. */
export function listOf(question: Question, settings: Settings): List {
  const locale = localeOf(settings)
  if (prepared.get(question)?.locale !== locale) prepared.set(question, prepare(question, locale))
  return { ...prepared.get(question)!, now: () => settings.time }
}

export const actIdsOf = (question: Question, settings: Settings) =>
  [...listOf(question, settings).stakes.acts].map((option) => question.options[option]!.id)

type Work = Map<string, { tokens: readonly Token[]; readings: Map<Question, Understanding> }>

/** What a turn has made of a text: its tokens, and its reading against each list. Each turn has its own `settings`. */
function workOn(text: string, settings: Settings & { work?: Work }) {
  const texts = (settings.work ??= new Map() as Work)
  if (!texts.has(text)) texts.set(text, { tokens: toTokens(text, lexiconOf(localeOf(settings))), readings: new Map() })
  return texts.get(text)!
}

export const tokensOf = (text: string, settings: Settings) => workOn(text, settings).tokens

export function readAgainst(question: Question, text: string, settings: Settings): Understanding {
  const { tokens, readings } = workOn(text, settings)
  if (!readings.has(question)) readings.set(question, understand(text, listOf(question, settings), tokens))
  return readings.get(question)!
}

const NO_OPTIONS = { options: [] }

/** With no options, a yes or a no is not read as a label. */
export const readBare = (text: string, settings: Settings) => readAgainst(NO_OPTIONS, text, settings)

/** Whether text leaves a list open. */
export function isAside(text: string, question: Question, locale: Settings['locale']) {
  const { kind } = interpret(text, question, { locale: localeOf({ locale }) })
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
  const onScreen = understand(text, { ...list, within, shown: placesOf(page.ids) }, tokensOf(text, settings))
  if (!narrowedIds || page.isNarrowed || list.isMarked) return onScreen

  // In a short list the others are still on screen, so "the second" may count either way.
  const amongFitting = understand(text, { ...list, within, shown: within }, tokensOf(text, settings))
  const [fitting, shown] = [amongFitting.reading, onScreen.reading]
  if (fitting.kind !== 'select') return onScreen
  const isTorn = shown.kind === 'select' && shown.optionId !== fitting.optionId && narrowedIds.includes(shown.optionId)
  if (!isTorn) return amongFitting
  return amongFitting.withReading({ ...fitting, kind: 'confirm' })
}
