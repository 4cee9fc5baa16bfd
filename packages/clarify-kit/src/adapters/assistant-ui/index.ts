'use client'

export { ClarifierMessage, type ClarifierMessageProps } from './ClarifierMessage'
export {
  useThreadClarification,
  type ThreadClarification,
  type ThreadClarificationConfig,
} from './useThreadClarification'
