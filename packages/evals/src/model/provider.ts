import type { Resolver, ResolverRequest } from 'clarify-kit/core'
import { createClarificationHandler, type Model } from 'clarify-kit/server'
import { InputError } from '../command'
import { MODEL_TIMEOUT_MS } from '../contenders/turn'
import { connect, withoutKey, type Endpoint } from './connect'
import { keyOf, openKeptAnswers } from './kept-answers'
import { createProgress } from './progress'

const FAILURES_BEFORE_STOP = 5

/** What came of one request to the route. */
export interface Call {
  /** `unusable`: the model answered, and the route could not read it. `failed`: the provider gave no answer. */
  status: 'answered' | 'unusable' | 'failed'
  answer?: unknown
  error?: string
  /** The provider's time. */
  ms: number
  /** Its answer was kept from an earlier run. */
  isResumed: boolean
}

/** A user's own model, behind the real route and provider client. */
export interface Provider {
  /** What `fromAiSdk` was given. */
  settings: object
  /** Makes the calls, one at a time. The resolver replays them, so that any number of scorings cost no more. */
  answerAll: (requests: ResolverRequest[]) => Promise<{ calls: Call[]; resolver: Resolver }>
}

export async function openProvider(endpoint: Endpoint, answersFile: string): Promise<Provider> {
  const kept = openKeptAnswers(answersFile)
  const { model: live, settings } = await connect(endpoint)
  const setup = { url: endpoint.url, modelId: endpoint.modelId, settings }

  /** The route is called in this process; only the provider is reached over HTTP. */
  async function send(body: string): Promise<Call> {
    const call: Call = { status: 'failed', ms: 0, isResumed: false }
    const model: Model = async (modelCall) => {
      const key = keyOf(setup, modelCall)
      const known = kept.get(key)
      const start = performance.now()
      const answer = known ?? { key, output: await live(modelCall), ms: Math.round(performance.now() - start) }
      if (!known) kept.add(answer)
      Object.assign(call, { status: 'unusable', ms: answer.ms, isResumed: Boolean(known) })
      return answer.output
    }
    const onError = (error: unknown) => (call.error = withoutKey(error, endpoint))
    const route = createClarificationHandler({
      model,
      enabled: true,
      authorize: () => true,
      timeoutMs: MODEL_TIMEOUT_MS,
      onError,
    })
    const headers = { 'content-type': 'application/json' }
    const response = await route(new Request('http://localhost/clarify', { method: 'POST', headers, body }))
    if (response.ok) return { ...call, status: 'answered', answer: await response.json() }
    return { ...call, error: call.error ?? (await response.text()) }
  }

  async function answerAll(requests: ResolverRequest[]) {
    // A local model is far quicker while its instructions stay the same.
    const byTask = requests.toSorted((a, b) => a.task.localeCompare(b.task))
    const bodies = new Set(byTask.map((request) => JSON.stringify(request)))
    const calls = new Map<string, Call>()
    const advance = createProgress(bodies.size)
    let failures = 0
    for (const body of bodies) {
      const call = await send(body)
      calls.set(body, call)
      advance(call.isResumed ? undefined : call.ms)
      failures = call.status === 'failed' ? failures + 1 : 0
      if (failures === FAILURES_BEFORE_STOP) {
        const resume = 'The answers so far are kept. Run the same command again to go on.'
        throw new InputError(`\n${failures} calls in a row failed. The last error: ${call.error}\n${resume}`)
      }
    }
    const resolver: Resolver = async (request) => calls.get(JSON.stringify(request))?.answer
    return { calls: [...calls.values()], resolver }
  }
  return { settings, answerAll }
}
