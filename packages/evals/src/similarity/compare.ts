import type { Resolver } from 'clarify-kit/core'
import { createSimilarityResolver, type SimilarityOptions } from 'clarify-kit/similarity'
import type { Case } from '../cases/format'
import { createKit } from '../contenders/kit'
import { createPerfectModel } from '../contenders/perfect-model'
import { loadLocale } from '../locales'
import { measure, type Result } from '../measure'

/** The same cases by the rules alone, with similarity, and with a model that is always right. */
export interface Comparison {
  rules: Result
  similarity: Result
  perfect: Result
}

/** Milliseconds for each reply that reached the model, by whether its list had to be embedded too. */
export interface Times {
  newList: number[]
  knownList: number[]
}

export async function compare(cases: Case[], localeCode: string, options: SimilarityOptions, times: Times) {
  const errors: unknown[] = []
  let embedCalls = 0
  const resolver = createSimilarityResolver({
    ...options,
    embed(texts, callOptions) {
      embedCalls++
      return options.embed(texts, callOptions)
    },
    locale: await loadLocale(localeCode),
    firstWaitMs: Infinity,
    onError: (error) => errors.push(error),
  })
  const timed: Resolver = async (request, callOptions) => {
    embedCalls = 0
    const start = performance.now()
    const answer = await resolver(request, callOptions)
    if (embedCalls) times[embedCalls > 1 ? 'newList' : 'knownList'].push(performance.now() - start)
    return answer
  }

  async function score(name: string, model?: Resolver) {
    const kit = await createKit(localeCode, model, name)
    return measure({ ...kit, tasks: { list: kit.tasks.list } }, cases)
  }
  const comparison: Comparison = {
    rules: await score('rules alone'),
    similarity: await score('with similarity', timed),
    perfect: await measure(await createPerfectModel(localeCode), cases),
  }
  // A session goes on by its rules when the model fails, which would pass for a model that abstains.
  if (errors.length) throw errors[0]
  return comparison
}
