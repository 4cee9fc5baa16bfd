import { answerTo, inPlay } from '../../session/series'
import type { Series, Settings, State } from '../../session/state'
import type { AskedQuestion } from '../../session/types'
import { listOf } from '../turns/lists'
import { asRead, claimsIn, type Claim } from './claims'
import type { Said } from './terms'

/** A reply, and the form that it is read against. */
export interface Scene {
  readonly said: Said
  readonly series: Series
  /** The questions in play, by the numbers that the person sees. */
  readonly questions: readonly AskedQuestion[]
  /** Those of them that the reply may speak of by name. */
  readonly candidates: readonly AskedQuestion[]
  /** None at the review, and before the first question. */
  readonly current: AskedQuestion | undefined
  /** The question that was answered last. */
  readonly previous: AskedQuestion | undefined
  readonly claims: readonly Claim[]
  readonly settings: Settings
}

/** In a form of up to this many questions, a reply is read against each. */
const LONGEST_SHORT_FORM = 10

/** A slip seldom changes how a word starts. */
const startOf = (key: string) => key.slice(0, 3)

const starts = new WeakMap<AskedQuestion, Set<string>>()

/** Reading against a question takes far longer than finding that it has no word like the reply's. */
function mayBeNamed(question: AskedQuestion, { tokens }: Said, series: Series, settings: Settings) {
  if (!starts.has(question)) {
    const { index, asked } = listOf(asRead(question, series), settings)
    starts.set(question, new Set([...index.keys(), ...asked.heads.map(({ key }) => key)].map(startOf)))
  }
  return tokens.some(({ key, content }) => content && starts.get(question)!.has(startOf(key)))
}

/** Without a `state`, the form has not been shown yet. */
export function sceneOf(said: Said, series: Series, settings: Settings, state?: State): Scene {
  const questions = inPlay(series)
  const current = questions.find(({ id }) => id === state?.question!.id)
  const last = state?.settled.findLast(({ id }) => answerTo(series, id) && id !== current?.id)
  const isShort = questions.length <= LONGEST_SHORT_FORM
  const candidates = questions.filter((it) => isShort || it === current || mayBeNamed(it, said, series, settings))
  const claims = claimsIn(said, candidates, series, current?.id, settings)
  const previous = questions.find(({ id }) => id === last?.id)
  return { said, series, questions, candidates, current, previous, claims, settings }
}
