import { onTestFinished, vi } from 'vitest'

/** As over a socket, a client that hangs up ends the server's stream. */
const endedBy = (signal, response) =>
  new Response(response.body?.pipeThrough(new TransformStream(), { signal }), response)

/** Has `serve` answer this test's requests to `url`, with no socket. The scripted model on loopback is the only other host. */
export function serveInProcess(url, serve) {
  const realFetch = globalThis.fetch
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (input, init) => {
    const request = new Request(input, init)
    if (request.url.startsWith(url)) return endedBy(init?.signal ?? undefined, await serve(request))
    if (new URL(request.url).hostname === '127.0.0.1') return realFetch(input, init)
    throw new Error(`A test tried to reach ${request.url}.`)
  })
  onTestFinished(() => spy.mockRestore())
}
