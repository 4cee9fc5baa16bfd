import { Client } from '@modelcontextprotocol/client'
import type { ClarificationStore } from 'clarify-kit/core'
import { createElicitationHandler } from 'clarify-kit/mcp'

/** An MCP client whose server's choices are asked in `store`. */
export function createClient(store: ClarificationStore, onUnsupported: (reason: string) => void) {
  const client = new Client({ name: 'chat', version: '1.0.0' }, { capabilities: { elicitation: { form: {} } } })
  client.setRequestHandler('elicitation/create', createElicitationHandler(store, { onUnsupported }))
  return client
}
