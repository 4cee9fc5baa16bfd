import type { Resolver } from 'clarify-kit'
import { createSimilarityResolver } from 'clarify-kit/similarity'
import { proxy, wrap } from 'comlink'
import type { Embedder } from './embedder.worker'

interface Loading {
  /** A folder that holds the model. Without one, it comes from the Hugging Face hub. */
  modelsUrl?: string
  onProgress: (percent: number) => void
  /** Stops the download, or later frees the model. */
  signal: AbortSignal
}

/** Loads the model in a worker. To try again, call it again: a worker whose runtime failed cannot recover. */
export async function loadResolver({ modelsUrl, onProgress, signal }: Loading): Promise<Resolver> {
  signal.throwIfAborted()
  const worker = new Worker(new URL('./embedder.worker.ts', import.meta.url), { type: 'module' })
  const embedder = wrap<Embedder>(worker)
  signal.addEventListener('abort', () => worker.terminate())
  try {
    await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason))
      worker.addEventListener('error', () => reject(new Error('The worker did not start.')))
      embedder.load(proxy(onProgress), modelsUrl && new URL(modelsUrl, location.href).href).then(resolve, reject)
    })
  } catch (error) {
    worker.terminate()
    throw error
  }
  // The model is loaded by now, so the first reply can wait for it like any other.
  return createSimilarityResolver({ embed: (texts) => embedder.embed(texts), firstWaitMs: Infinity })
}
