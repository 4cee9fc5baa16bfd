'use client'

export {
  useThreadClarification,
  type ThreadClarification,
  type ThreadClarificationConfig,
} from './useThreadClarification'
