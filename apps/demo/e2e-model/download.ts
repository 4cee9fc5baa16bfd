import { existsSync } from 'node:fs'
import { mkdir, rename, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const MODEL = 'Xenova/all-MiniLM-L6-v2'
export const FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json', 'onnx/model_quantized.onnx']
export const ON_HUB = `https://huggingface.co/${MODEL}/resolve/main/`
export const FOLDER = fileURLToPath(new URL(`../node_modules/.cache/models/${MODEL}`, import.meta.url))

/** Fetches the files that are not yet in the cache. Without them the run fails. */
export default async function download() {
  for (const file of FILES.filter((file) => !existsSync(join(FOLDER, file)))) {
    const path = join(FOLDER, file)
    try {
      const response = await fetch(ON_HUB + file)
      if (!response.ok) throw new Error(`The hub answered ${response.status}.`)
      await mkdir(dirname(path), { recursive: true })
      await writeFile(`${path}.part`, Buffer.from(await response.arrayBuffer()))
      await rename(`${path}.part`, path)
    } catch (cause) {
      throw new Error(`These tests need ${ON_HUB}${file}, which could not be saved as ${path}.`, { cause })
    }
  }
}
