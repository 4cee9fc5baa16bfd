import { en } from '../../locales/en'
import type { Locale } from '../../locales/types'
import type { Choice } from '../protocol/answers'
import type { Resolver } from '../protocol/types'
import { lexiconOf } from '../../reader/text/lexicon'
import { toTokens } from '../../reader/text/tokens'
import type { Embed } from './embed'
import { namesOption } from './names'
import { createScorer, type ChooseRequest } from './scores'
import { isNoChoice } from './stance'
import { createWarmUp } from './warm-up'

/** What `createSimilarityResolver` compares with, and how readily it suggests. */
export interface SimilarityOptions {
  embed: Embed
  /** The session's locale. Its words tell a name, a refusal and a question. Default English. */
  locale?: Locale
  /** The least cosine that is worth a suggestion. Default 0.2, which suits all-MiniLM-L6-v2. */
  minSimilarity?: number
  /** How far the nearest option must be ahead of the next. Default 0.04, which suits the same model. */
  minLead?: number
  /** How long a reply waits for `embed` until that has answered once. Default 400. */
  firstWaitMs?: number
  /** Gets what `embed` throws, and what is wrong with its vectors. Default `console.error`. */
  onError?: (error: unknown) => void
}

/** Between the session's default thresholds, so that it only suggests from behind a route too. */
const CONFIDENCE = 0.65
const TIMEOUT_MS = 3000

const abstain = (): Choice => ({ decision: 'abstain', choiceId: null, choiceIndex: -1, confidence: 0 })

function assertInRange(name: string, value: number, least: number, most: number) {
  if (typeof value === 'number' && value >= least && value <= most) return
  throw new RangeError(`\`${name}\` must be a number from ${least} to ${most}, not ${value}.`)
}

/**
 * A resolver that suggests the option whose meaning is nearest to the reply, by any embedding model. It never selects.
 * Create it once, outside any component: the options' vectors are kept in it.
 */
export function createSimilarityResolver({
  embed,
  locale = en,
  minSimilarity = 0.2,
  minLead = 0.04,
  firstWaitMs = 400,
  onError = (error) => console.error(error),
}: SimilarityOptions): Resolver {
  if (typeof embed !== 'function') throw new TypeError('createSimilarityResolver needs an `embed` function.')
  assertInRange('minSimilarity', minSimilarity, -1, 1)
  assertInRange('minLead', minLead, 0, 2)
  assertInRange('firstWaitMs', firstWaitMs, 0, Infinity)
  const score = createScorer(embed)
  const warmUp = createWarmUp(firstWaitMs, onError)

  /** A reply that names an option is nearest to it whatever it says of it, so the rules' reading stands. */
  function mayBeParaphrase({ input, options }: ChooseRequest) {
    const lexicon = lexiconOf(locale)
    const words = toTokens(input, lexicon)
    const labels = options.map(({ label }) => label)
    return options.length > 1 && !isNoChoice(words, input) && !namesOption(words, labels, lexicon)
  }

  async function choose(request: ChooseRequest, signal: AbortSignal): Promise<Choice> {
    const scores = mayBeParaphrase(request) && (await warmUp.run((signal) => score(request, signal), signal))
    if (!scores) return abstain()
    const [best, next] = [...scores].sort((a, b) => b - a) as [number, number]
    if (best < minSimilarity || best - next <= minLead) return abstain()
    const choiceIndex = scores.indexOf(best)
    return { decision: 'select', choiceId: request.options[choiceIndex]!.id, choiceIndex, confidence: CONFIDENCE }
  }

  const resolver: Resolver = async (request, { signal }) => {
    if (request.task !== 'choose') return { action: 'none' }
    try {
      return await choose(request, signal)
    } catch (error) {
      if (!signal.aborted) onError(error)
      throw error
    }
  }
  return Object.assign(resolver, { available: () => !warmUp.isLoading(), timeoutMs: TIMEOUT_MS, suggestsOnly: true })
}
