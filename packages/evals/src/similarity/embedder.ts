import { createRequire } from 'node:module'
import type { Embed } from 'clarify-kit/similarity'
import { InputError, messageOf } from '../command'

/** What is used of Transformers.js, whose own types are not there until the command has installed it. */
interface Transformers {
  env: { allowRemoteModels: boolean; useFSCache: boolean; localModelPath: string }
  pipeline: (
    task: 'feature-extraction',
    model: string,
    options: { dtype: 'q8'; session_options: { intraOpNumThreads: number } },
  ) => Promise<(text: string, options: { pooling: 'mean' }) => Promise<{ data: Float32Array }>>
}

/** Embeds as the demo's worker does: quantized, on one thread, and one text at a time. */
export async function loadEmbedder(model: string, folder?: string): Promise<Embed> {
  const require = createRequire(new URL('../../embedder/', import.meta.url))
  const { env, pipeline }: Transformers = require('@huggingface/transformers')
  // An earlier download would otherwise be used in place of the folder.
  if (folder) Object.assign(env, { allowRemoteModels: false, useFSCache: false, localModelPath: folder })

  const settings = { dtype: 'q8', session_options: { intraOpNumThreads: 1 } } as const
  const extract = await pipeline('feature-extraction', model, settings).catch((error) => {
    throw new InputError(`${model} could not be loaded from ${folder ?? 'the Hugging Face hub'}: ${messageOf(error)}`)
  })
  return async (texts) => {
    const vectors: Float32Array[] = []
    for (const text of texts) vectors.push((await extract(text, { pooling: 'mean' })).data)
    return vectors
  }
}
