import { withDeadline } from '../protocol/deadline'
import { embedChecked, type Embed, type UnitVector } from './embed'

/** Room for two of the longest lists: 6 MB at 384 dimensions. */
const MOST_VECTORS = 4096

/** A long list goes in parts, so that a reply which runs out of time leaves less for the next to do. */
const BATCH_SIZE = 64

/** The vectors of the options' texts, the least recently used going first. It holds nothing of a call that failed. */
export function createVectorCache(embed: Embed) {
  const vectors = new Map<string, UnitVector>()
  const underWay = new Map<string, Promise<unknown>>()

  function keep(text: string, vector: UnitVector) {
    vectors.delete(text)
    vectors.set(text, vector)
    if (vectors.size > MOST_VECTORS) vectors.delete(vectors.keys().next().value!)
  }

  /** What comes after an abort is kept too, or a slow device might never get through a list. */
  async function embedAndKeep(texts: string[], signal: AbortSignal) {
    const embedded = await embedChecked(embed, texts, signal)
    texts.forEach((text, index) => keep(text, embedded[index]!))
    return embedded
  }

  async function embedBatch(texts: string[], signal: AbortSignal) {
    // This ends at the abort even if `embed` ignores it, so that no other reply waits for a call that was given up.
    const call = withDeadline((signal) => embedAndKeep(texts, signal), Infinity, signal)
    for (const text of texts) underWay.set(text, call)
    try {
      return await call
    } finally {
      for (const text of texts) underWay.delete(text)
    }
  }

  async function get(texts: readonly string[], signal: AbortSignal): Promise<ReadonlyMap<string, UnitVector>> {
    const found = new Map<string, UnitVector>()
    for (;;) {
      for (const text of texts) {
        const vector = vectors.get(text)
        if (!vector) continue
        found.set(text, vector)
        keep(text, vector)
      }
      const batch = [...new Set(texts.filter((text) => !found.has(text)))].slice(0, BATCH_SIZE)
      if (!batch.length) return found

      // Another reply's call may bring them. If it fails, this one makes a call of its own.
      const others = batch.flatMap((text) => underWay.get(text) ?? [])
      if (others.length) await Promise.allSettled(others)
      else (await embedBatch(batch, signal)).forEach((vector, index) => found.set(batch[index]!, vector))
    }
  }

  return { get, clear: () => vectors.clear() }
}
