import { Client } from '@modelcontextprotocol/client'
import type { ClarificationStore } from 'clarify-kit/core'
import { createElicitationHandler, type ElicitationOptions } from 'clarify-kit/mcp'

/** An MCP client whose server's requests are asked in `store`, under your own name for that server. */
export function createClient(store: ClarificationStore, server: string, options?: ElicitationOptions) {
  const elicitation = { form: {}, ...(options?.openUrl && { url: {} }) }
  const client = new Client({ name: 'chat', version: '1.0.0' }, { capabilities: { elicitation } })
  client.setRequestHandler('elicitation/create', createElicitationHandler(store, { ...options, server }))
  return client
}
