import { onTestFinished, vi } from 'vitest'

const realFetch = globalThis.fetch
const routes = new Map()

/** As over a socket, a client that hangs up ends the server's stream. */
const endedBy = (signal, response) =>
  new Response(response.body?.pipeThrough(new TransformStream(), { signal }), response)

// It is never restored, so that a client that reconnects after its test cannot reach a real server.
vi.stubGlobal('fetch', async (input, init) => {
  const request = new Request(input, init)
  const serve = routes.get(new URL(request.url).origin)
  if (!serve) throw new Error(`No test serves ${request.url}.`)
  return endedBy(init?.signal ?? undefined, await serve(request))
})

/** Has `serve` answer this test's requests to the origin of `url`, with no socket. */
export function serveInProcess(url, serve) {
  const { origin } = new URL(url)
  routes.set(origin, serve)
  onTestFinished(() => void routes.delete(origin))
}

/** Lets this test reach a server that it has started. */
export const allow = (url) => serveInProcess(url, realFetch)
