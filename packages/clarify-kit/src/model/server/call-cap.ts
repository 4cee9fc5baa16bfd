import { tooManyCalls } from './refusal'

const WINDOW_MS = 60_000

/** A function that counts one call, or throws a 429 when this minute's calls are used up. */
export function createCallCap(callsPerMinute: number): () => void {
  let windowStart = -Infinity
  let calls = 0
  return () => {
    const now = Date.now()
    if (now >= windowStart + WINDOW_MS || now < windowStart) {
      windowStart = now
      calls = 0
    }
    if (++calls > callsPerMinute) throw tooManyCalls((windowStart + WINDOW_MS - now) / 1000)
  }
}
