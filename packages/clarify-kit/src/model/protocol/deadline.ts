/** The longest delay that a timer can hold; a longer one would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1

/**
 * Runs `work` with a signal that aborts after `timeoutMs`, or when `outer` does.
 * It then rejects at once, even if `work` ignores the signal.
 */
export async function withDeadline<T>(
  work: (signal: AbortSignal) => Promise<T>,
  timeoutMs: number,
  outer?: AbortSignal,
): Promise<T> {
  if (outer?.aborted) throw outer.reason
  const controller = new AbortController()
  const { signal } = controller
  const cancel = () => controller.abort(outer?.reason)
  // Not a `DOMException`, which React Native lacks.
  const timeout = () => Object.assign(new Error(`No answer within ${timeoutMs} ms.`), { name: 'TimeoutError' })
  const expire = () => controller.abort(timeout())
  const timer = setTimeout(expire, Math.min(timeoutMs, LONGEST_TIMER_MS))
  outer?.addEventListener('abort', cancel)
  try {
    return await new Promise<T>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason))
      Promise.resolve(work(signal)).then(resolve, reject)
    })
  } finally {
    clearTimeout(timer)
    outer?.removeEventListener('abort', cancel)
  }
}
