import { withDeadline } from '../protocol/deadline'

/** After this long, work that no reply waits for is given up, so that a call that hangs is not the last. */
const LONGEST_LOAD_MS = 60_000

/**
 * A model's first call may have to load it. Until one call has succeeded, a caller waits `firstWaitMs` at most. The work
 * then goes on without it, and until that ends no other work starts.
 */
export function createWarmUp(firstWaitMs: number, onLateError: (error: unknown) => void) {
  let isWarm = false
  let loads = 0

  async function runCold<T>(work: (signal: AbortSignal) => Promise<T>, signal: AbortSignal) {
    const call = new AbortController()
    const result = withDeadline(work, LONGEST_LOAD_MS, call.signal)
    const hasEnded = await withDeadline(() => Promise.allSettled([result]), firstWaitMs, signal).catch(() => false)
    if (signal.aborted) call.abort(signal.reason)
    if (hasEnded || signal.aborted) return result

    loads++
    void result.catch(onLateError).finally(() => loads--)
  }

  /** The work's result, or nothing while the model loads. */
  async function run<T>(work: (signal: AbortSignal) => Promise<T>, signal: AbortSignal): Promise<T | undefined> {
    if (signal.aborted) throw signal.reason
    if (isWarm) return withDeadline(work, Infinity, signal)
    if (loads) return undefined
    return runCold(async (signal) => {
      const result = await work(signal)
      isWarm = true
      return result
    }, signal)
  }

  return { run, isLoading: () => !isWarm && loads > 0 }
}
