import { do_not_optimize, measure } from 'mitata'

/**
 * The median time of `run` in microseconds. Each call gets an input of its own, which `prepare` makes outside the
 * timing.
 */
export async function timeOf<T>(prepare: () => T | Promise<T>, run: (input: T) => unknown, budgetMs = 300) {
  const bench = (input: T) => {
    const result = run(input)
    do_not_optimize(result)
    return result
  }
  const sample = (milliseconds: number, samples: number) =>
    measure(
      function* () {
        yield { 0: prepare, bench }
      },
      // The cap on samples bounds the time spent in `prepare`, which the budget does not count.
      { min_cpu_time: milliseconds * 1e6, min_samples: samples, max_samples: 300, batch_threshold: 0, gc: false },
    )
  await sample(budgetMs / 3, 3)
  return (await sample(budgetMs, 11)).p50 / 1000
}

/** A copy that shares no object or string with the original, so that nothing remembered about it can help. */
export const fresh = <T>(value: T): T => structuredClone(value)

export const formatTime = (microseconds: number) =>
  microseconds < 1000 ? `${microseconds.toFixed(1)} µs` : `${(microseconds / 1000).toFixed(2)} ms`

export const formatRatio = (ratio: number) => `${ratio.toFixed(1)}×`

export const verdict = (target: string, isMet: boolean) => `Target: ${target}. ${isMet ? 'Met' : 'MISSED'}.`
