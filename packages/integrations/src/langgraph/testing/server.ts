import { MemorySaver } from '@langchain/langgraph'
import { createEmbedServer } from '@langchain/langgraph-api/experimental/embed'
import { serveInProcess } from '../../testing/network'

function createThreads() {
  const threads = new Map()
  return {
    get: async (id) => threads.get(id),
    delete: async (id) => void threads.delete(id),
    async set(id, { metadata }) {
      threads.set(id, { thread_id: id, metadata: { ...threads.get(id)?.metadata, ...metadata } })
      return threads.get(id)
    },
  }
}

/** The answers in a request, by interrupt, in the protocol of either `useStream`. */
function resumeIn({ command, method, params }) {
  if (method !== 'input.respond') return command?.resume
  return Object.fromEntries(params.responses.map(({ interrupt_id, response }) => [interrupt_id, response]))
}

/** LangGraph's own server for `graph`. `resumes` has the answers of each request that resumed it. */
export function serveGraph(graph) {
  const app = createEmbedServer({ graph: { agent: graph }, checkpointer: new MemorySaver(), threads: createThreads() })
  const server = { resumes: [], isDown: false }
  serveInProcess('http://localhost:2024', async (request) => {
    const body = await request.clone().text()
    const resume = body && resumeIn(JSON.parse(body))
    // The client repeats a request by itself after most other statuses.
    if (server.isDown && /\/(commands|runs\/stream)$/.test(request.url))
      return new Response('Not now.', { status: 403 })
    if (resume) server.resumes.push(Object.values(resume))
    return app.fetch(request)
  })
  return server
}
