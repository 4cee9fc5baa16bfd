/** @import { IncomingMessage, ServerResponse } from 'node:http' */
/** @import { AddressInfo } from 'node:net' */
/** @import { RecordedRequest, Reply, Script, ScriptedProvider } from './types' */
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { chunksOf, completionOf } from './completion.js'
import { faultIn, textOf } from './conversation.js'

/**
 * Starts a server on loopback that speaks the OpenAI chat-completions protocol and answers from `script`.
 * @param {Script} [script]
 * @param {{ port?: number }} [options] The port is a free one by default.
 * @returns {Promise<ScriptedProvider>}
 */
export async function startScriptedProvider(script = { status: 500, text: 'No script is set.' }, { port = 0 } = {}) {
  /** @type {RecordedRequest[]} */
  const requests = []

  /** @type {(incoming: IncomingMessage, response: ServerResponse) => Promise<void>} */
  async function serve(incoming, response) {
    if (incoming.method !== 'POST' || incoming.url !== '/v1/chat/completions') {
      return fail(response, { status: 404, text: 'Only POST /v1/chat/completions is served.' })
    }
    const body = /** @type {RecordedRequest['body']} */ (await json(incoming).catch(() => null))
    if (!Array.isArray(body?.messages)) return fail(response, { status: 400, text: 'Send JSON with `messages`.' })

    const last = body.messages.at(-1)
    /** @type {RecordedRequest} */
    const request = { body, headers: incoming.headers, lastRole: last?.role, lastText: textOf(last), aborted: false }
    requests.push(request)
    response.on('close', () => (request.aborted = !response.writableEnded))

    const fault = faultIn(body.messages)
    /** @type {Reply} */
    const reply = fault ? { status: 400, text: fault } : await (typeof script === 'function' ? script(request) : script)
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
    url: `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}/v1`,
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

/** @type {(response: ServerResponse, reply: Reply, body: unknown) => void} */
function send(response, { status = 200, headers }, body) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
}

/** @type {(response: ServerResponse, reply: Reply) => void} */
function fail(response, reply) {
  send(response, reply, { error: { message: reply.text ?? 'Scripted failure.', type: 'scripted_error' } })
}

/** @type {(response: ServerResponse, reply: Reply, model?: string) => Promise<void>} */
async function stream(response, reply, model) {
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache', ...reply.headers })
  for (const chunk of chunksOf(completionOf(reply, model))) {
    if (response.destroyed) return
    response.write(`data: ${JSON.stringify(chunk)}\n\n`)
    if (reply.pieceDelayMs) await sleep(reply.pieceDelayMs)
  }
  response.end('data: [DONE]\n\n')
}
