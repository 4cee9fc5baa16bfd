export type { Embed } from './embed'
export { createSimilarityResolver, type SimilarityOptions } from './resolver'
