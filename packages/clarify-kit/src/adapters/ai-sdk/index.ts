// The two halves stay separate files in dist (see tsup.config.ts), so that each side bundles only its own.
export { useChatClarification, type ChatClarification } from './client'
export {
  clarificationTools,
  createClarificationTools,
  fromAiSdk,
  withLastMessage,
  type ClarifyToolInput,
  type ClarifyToolOutput,
} from './server'
