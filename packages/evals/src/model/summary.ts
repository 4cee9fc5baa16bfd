import { addUp } from '../measure'
import type { ScoreId } from '../scores'
import { advise, ROLES, type Effect } from './advice'
import type { Call } from './provider'
import type { ModelTrial } from './trial'

/** How long `createHttpResolver` waits by default. */
const CLIENT_TIMEOUT_MS = 3000

const withStatus = (calls: Call[], status: Call['status']) => calls.filter((call) => call.status === status)

function effectOf(trials: ModelTrial[], calls: Call[]): Effect {
  const countOf = (column: 'byRules' | 'selecting' | 'suggesting', id: ScoreId) =>
    addUp(trials.map((trial) => trial[column])).tallies[id]?.count ?? 0
  const added = (column: 'selecting' | 'suggesting', id: ScoreId) => countOf(column, id) - countOf('byRules', id)
  return {
    calls: calls.length,
    lostCalls: calls.length - withStatus(calls, 'answered').length,
    rightPicks: added('selecting', 'rightPicks'),
    wrongPicks: added('selecting', 'wrongPicks'),
    rightSuggestions: added('suggesting', 'rightSuggestions'),
    wrongSuggestions: added('suggesting', 'wrongSuggestions'),
  }
}

function describeTimes(calls: Call[]): string[] {
  const times = calls.flatMap(({ status, ms }) => (status === 'failed' ? [] : ms)).sort((a, b) => a - b)
  if (!times.length) return []
  const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(times.length * share)]!) as [number, number]
  const tooSlow = ` An app waits ${CLIENT_TIMEOUT_MS} ms by default, so raise \`timeoutMs\` on the route and the resolver.`
  return [`Latency: a median of ${median} ms, and 95% within ${slow} ms.${slow > CLIENT_TIMEOUT_MS ? tooSlow : ''}`]
}

/** The calls of a whole run, and last the advice. */
export function summarise(trials: ModelTrial[], modelId: string, settings: object): string {
  const calls = trials.flatMap((trial) => trial.calls)
  const { count = 0, total = 0 } = addUp(trials.map(({ selecting }) => selecting)).tallies.anyModelCalls ?? {}
  const failed = withStatus(calls, 'failed')
  const lastError = failed.length ? ` The last error: ${failed.at(-1)?.error}` : ''
  const facts = [
    `Calls to ${modelId}: ${calls.length}, of which ${calls.filter((call) => call.isResumed).length} were kept from an earlier run.`,
    `Settings of \`fromAiSdk\`: ${JSON.stringify(settings)}.`,
    ...(total ? [`Calls per reply: ${(count / total).toFixed(2)}.`] : []),
    ...describeTimes(calls),
    `Unusable answers: ${withStatus(calls, 'unusable').length}. Failed: ${failed.length}.${lastError}`,
  ]
  const { role, reason } = advise(effectOf(trials, calls))
  return `## The model\n\n${facts.map((fact) => `- ${fact}`).join('\n')}\n\n${reason}\n\nAdvice: ${ROLES[role]}.`
}
