import { do_not_optimize, measure } from 'mitata'

/** Processor time in nanoseconds. By the wall clock, a busy machine slows long calls more than short ones. */
function processorTime() {
  const { user, system } = process.cpuUsage()
  return (user + system) * 1000
}

// Windows counts processor time in steps of about 16 ms, so there mitata keeps its own clock.
const now = process.platform === 'win32' ? undefined : processorTime

const ROUNDS = 7

/** One round of timing, which gives its median in microseconds. */
type Timer = () => Promise<number>

/** Times `run`. Each call gets an input of its own, which `prepare` makes outside the timing. */
export function timerOf<T>(prepare: () => T | Promise<T>, run: (input: T) => unknown, roundMs = 100): Timer {
  const bench = (input: T) => {
    const result = run(input)
    do_not_optimize(result)
    return result
  }
  function* job() {
    yield { 0: prepare, bench }
  }
  // The cap on samples bounds the time spent in `prepare`, which `roundMs` does not count.
  const options = { now, min_cpu_time: roundMs * 1e6, min_samples: 3, max_samples: 200, batch_threshold: 0, gc: false }
  return async () => (await measure(job, { ...options })).p50 / 1000
}

/** The best round of each timer. They take turns, so that a slow spell does not fall on one side of a ratio. */
export async function timeAll<Name extends string>(timers: Record<Name, Timer>): Promise<Record<Name, number>> {
  const best: Record<string, number> = {}
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, timer] of Object.entries<Timer>(timers))
      best[name] = Math.min(await timer(), best[name] ?? Infinity)
  }
  return best
}

/** A copy that shares no object or string with the original, so that nothing remembered about it can help. */
export const fresh = <T>(value: T): T => structuredClone(value)

export const formatTime = (microseconds: number) =>
  microseconds < 1000 ? `${microseconds.toFixed(1)} µs` : `${(microseconds / 1000).toFixed(2)} ms`

export const formatRatio = (ratio: number) => `${ratio.toFixed(1)}×`

export const verdict = (target: string, isMet: boolean) => `Target: ${target}. ${isMet ? 'Met' : 'MISSED'}.`
