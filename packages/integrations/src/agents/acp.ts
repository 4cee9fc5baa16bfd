import { client } from '@agentclientprotocol/sdk'
import { createPermissionHandler } from 'clarify-kit/agents'
import type { ClarificationStore } from 'clarify-kit/core'

export const createClient = (store: ClarificationStore) =>
  client().onRequest('session/request_permission', createPermissionHandler(store, { source: 'Coder' }))
