import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { MODELS_URL } from '../e2e/servers'
import { FILES, FOLDER, MODEL } from './download'

/** What becomes of the weights: sent, held half way until `release`, cut off half way, or swapped for a web page. */
type Weights = 'whole' | 'held' | 'cut' | 'login page'

/** Serves the model's files as a host's folder would. */
export async function serveFolder() {
  const gate = new EventTarget()
  const server = createServer(async ({ url }, response) => {
    const file = FILES.find((file) => url === `/${MODEL}/${file}`)
    response.setHeader('access-control-allow-origin', '*')
    response.setHeader('cache-control', 'no-store')
    if (!file) return response.writeHead(404).end()

    const how = file.endsWith('.onnx') ? folder.weights : 'whole'
    const bytes = how === 'login page' ? Buffer.from('<h1>Log in</h1>') : await readFile(join(FOLDER, file))
    const half = bytes.length >> 1
    response.writeHead(200, { 'content-length': bytes.length })
    if (how === 'cut') return response.write(bytes.subarray(0, half), () => response.destroy())
    response.write(bytes.subarray(0, half))
    if (how === 'held') await once(gate, 'release')
    response.end(bytes.subarray(half))
  })
  const folder = {
    weights: 'whole' as Weights,
    release() {
      folder.weights = 'whole'
      gate.dispatchEvent(new Event('release'))
    },
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
  const { port, hostname } = new URL(MODELS_URL)
  await once(server.listen(Number(port), hostname), 'listening')
  return folder
}
