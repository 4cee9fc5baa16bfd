export type { ChatContextSources, ChatMessage } from './reader/chat/build'
export type { Reflection, ReflectOptions } from './gate/reflect'
export type {
  ClarificationType,
  Evidence,
  Field,
  Input,
  Option,
  Policy,
  Question,
  Reading,
  Role,
} from './question/types'
export type { LocaleChanges } from './locales/extend'
export type { Locale } from './locales/types'
export type { HttpResolverOptions } from './model/protocol/http-resolver'
export type { ChatContext, ReflectionContext, Resolver, ResolverRequest } from './model/protocol/types'
export type { SessionSnapshot } from './session/snapshot'
export type {
  Answers,
  ApprovalDecision,
  ApprovalRequest,
  AskedQuestion,
  ClarificationConfig,
  ClarificationEvent,
  ClarificationStore,
  Control,
  FormOptions,
  Outcome,
  Prompt,
  Provenance,
  SelectDetails,
  SessionActions,
  SessionState,
  Settlement,
  TranscriptLine,
  TurnEvent,
} from './session/types'
