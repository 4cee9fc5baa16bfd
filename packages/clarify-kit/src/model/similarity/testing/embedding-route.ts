import { embedMany, type EmbeddingModel } from 'ai'
import { createClarificationHandler, type ClarificationHandlerOptions } from 'clarify-kit/server'
import { createSimilarityResolver } from 'clarify-kit/similarity'

export function createEmbeddingRoute(model: EmbeddingModel, guards: Omit<ClarificationHandlerOptions, 'model'>) {
  const resolver = createSimilarityResolver({
    async embed(values, { signal }) {
      const { embeddings } = await embedMany({ model, values, abortSignal: signal, maxRetries: 0 })
      return embeddings
    },
    firstWaitMs: Infinity, // a hosted model has nothing to load
    onError() {}, // the route's own onError gets each failure
  })
  return createClarificationHandler({ resolver, ...guards })
}
