import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { chunksOf, completionOf } from './completion'
import { faultIn, textOf } from './conversation'
import type { RecordedRequest, Reply, Script, ScriptedProvider } from './types'

export type { RecordedRequest, Reply, Script, ScriptedProvider }

/** Starts a server on loopback, by default on a free port, that speaks OpenAI's chat completions from `script`. */
export async function startScriptedProvider(
  script: Script = { status: 500, text: 'No script is set.' },
  { port = 0 } = {},
): Promise<ScriptedProvider> {
  const requests: RecordedRequest[] = []

  async function serve(incoming: IncomingMessage, response: ServerResponse) {
    if (incoming.method !== 'POST' || incoming.url !== '/v1/chat/completions') {
      return fail(response, { status: 404, text: 'Only POST /v1/chat/completions is served.' })
    }
    const body = (await json(incoming).catch(() => null)) as RecordedRequest['body'] | null
    if (!Array.isArray(body?.messages)) return fail(response, { status: 400, text: 'Send JSON with `messages`.' })

    const last = body.messages.at(-1)
    const request: RecordedRequest = {
      body,
      headers: incoming.headers,
      lastRole: last?.role,
      lastText: textOf(last),
      aborted: false,
    }
    requests.push(request)
    response.on('close', () => (request.aborted = !response.writableEnded))

    const fault = faultIn(body.messages)
    const reply: Reply = fault
      ? { status: 400, text: fault }
      : await (typeof script === 'function' ? script(request) : script)
    if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false })
    if (request.aborted) return
    request.status = reply.status ?? 200
    if (request.status >= 400) return fail(response, reply)
    return body.stream ? stream(response, reply, body.model) : send(response, reply, completionOf(reply, body.model))
  }

  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error) => {
      if (response.headersSent) response.destroy()
      else fail(response, { status: 500, text: `The script threw: ${error}` })
    })
  })
  // Closing an idle connection can race with a busy client that is about to reuse it.
  server.keepAliveTimeout = 0
  await once(server.listen(port, '127.0.0.1'), 'listening')

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    reset(next = script) {
      script = next
      requests.length = 0
    },
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}

function send(response: ServerResponse, { status = 200, headers }: Reply, body: unknown) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
}

function fail(response: ServerResponse, reply: Reply) {
  send(response, reply, { error: { message: reply.text ?? 'Scripted failure.', type: 'scripted_error' } })
}

async function stream(response: ServerResponse, reply: Reply, model?: string) {
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache', ...reply.headers })
  for (const chunk of chunksOf(completionOf(reply, model))) {
    if (response.destroyed) return
    response.write(`data: ${JSON.stringify(chunk)}\n\n`)
    if (reply.pieceDelayMs) await sleep(reply.pieceDelayMs)
  }
  response.end('data: [DONE]\n\n')
}
