import { Client as Client2, InMemoryTransport as Transport2 } from '@modelcontextprotocol/client'
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js'
import { InMemoryTransport as Transport1 } from '@modelcontextprotocol/sdk/inMemory.js'
import { Server as Server1 } from '@modelcontextprotocol/sdk/server/index.js'
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { Server as Server2 } from '@modelcontextprotocol/server'

/** Both versions of the SDK. `elicitation` is what each takes as the name of the request. */
export const sdks = [
  { version: 1, Client: Client1, Server: Server1, Transport: Transport1, elicitation: ElicitRequestSchema },
  { version: 2, Client: Client2, Server: Server2, Transport: Transport2, elicitation: 'elicitation/create' },
]
