import { query } from '@anthropic-ai/claude-agent-sdk'
import { createCanUseTool } from 'clarify-kit/agents'
import type { ClarificationStore } from 'clarify-kit/core'

export const runClaude = (prompt: string, store: ClarificationStore) =>
  query({ prompt, options: { canUseTool: createCanUseTool(store) } })
