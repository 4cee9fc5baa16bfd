import { env, pipeline, type FeatureExtractionPipeline } from '@huggingface/transformers'
import { expose } from 'comlink'

const MODEL = 'Xenova/all-MiniLM-L6-v2'

// The bundler serves these with the app. By default they would come from a CDN.
env.backends.onnx.wasm!.wasmPaths = {
  wasm: new URL('onnxruntime-web/ort-wasm-simd-threaded.wasm', import.meta.url).href,
  mjs: new URL('onnxruntime-web/ort-wasm-simd-threaded.mjs', import.meta.url).href,
}
env.cacheKey = 'embedder'

let extract: FeatureExtractionPipeline

const embedder = {
  async load(onProgress: (percent: number) => void, modelsUrl?: string) {
    if (modelsUrl) Object.assign(env, { remoteHost: modelsUrl, remotePathTemplate: '{model}/' })
    try {
      extract = await pipeline('feature-extraction', MODEL, {
        dtype: 'q8',
        progress_callback: (event) => event.status === 'progress_total' && onProgress(event.progress),
      })
      // The first run is many times slower than the rest, so no reply should have to wait for it.
      await extract('Which one do you mean?')
    } catch (error) {
      // A broken file, such as a Wi-Fi login page, would stay in the cache and fail every later try.
      if (env.useBrowserCache) await caches.delete(env.cacheKey)
      throw error
    }
  },

  // One at a time: in a batch, a quantized model's vector for a text varies with the texts beside it.
  async embed(texts: string[]) {
    const vectors: Float32Array[] = []
    for (const text of texts) vectors.push((await extract(text, { pooling: 'mean' })).data as Float32Array)
    return vectors
  },
}

export type Embedder = typeof embedder
expose(embedder)
