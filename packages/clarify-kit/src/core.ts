export { buildChatContext, type ChatContextSources, type ChatMessage } from './context/build'
export { reflect, type Reflection, type ReflectOptions } from './gate/reflect'
export { interpret } from './interpret/interpret'
export type { ClarificationType, Evidence, Option, Policy, Question, Reading } from './interpret/types'
export { en } from './locales/en'
export { extendLocale, type LocaleChanges } from './locales/extend'
export type { Locale } from './locales/types'
export { createHttpResolver, type HttpResolverOptions } from './protocol/http-resolver'
export type { ChatContext, ReflectionContext, Resolver, ResolverRequest } from './protocol/types'
export { restoreSession, saveSession, type SessionSnapshot } from './session/snapshot'
export { createClarificationStore } from './session/store'
export type {
  AskedQuestion,
  ClarificationConfig,
  ClarificationEvent,
  ClarificationStore,
  Control,
  Outcome,
  Prompt,
  Provenance,
  SelectDetails,
  SessionActions,
  SessionState,
  Settlement,
} from './session/types'
