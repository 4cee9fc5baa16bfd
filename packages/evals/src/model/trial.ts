import type { Resolver, ResolverRequest } from 'clarify-kit/core'
import type { Case } from '../cases/format'
import { createKit } from '../contenders/kit'
import { SELECT_THRESHOLD } from '../contenders/turn'
import { measure, type Result } from '../measure'
import type { Call, Provider } from './provider'

/** The same cases by the rules alone, and with one model in each of its two roles. */
export interface ModelTrial {
  byRules: Result
  selecting: Result
  suggesting: Result
  calls: Call[]
}

/** Each case is a new session, so what it asks a model does not depend on any answer. */
async function requestsOf(localeCode: string, cases: Case[]) {
  const requests: ResolverRequest[] = []
  const recorder: Resolver = async (request) => void requests.push(request)
  await measure(await createKit(localeCode, { resolver: recorder }), cases)
  return requests
}

export async function tryModel(provider: Provider, localeCode: string, cases: Case[], byRules: Result) {
  const { calls, resolver } = await provider.answerAll(await requestsOf(localeCode, cases))
  const selecting = await createKit(localeCode, { resolver, selectThreshold: SELECT_THRESHOLD }, 'model selects')
  const suggesting = await createKit(localeCode, { resolver, selectThreshold: Infinity }, 'model suggests')
  return { byRules, selecting: await measure(selecting, cases), suggesting: await measure(suggesting, cases), calls }
}
