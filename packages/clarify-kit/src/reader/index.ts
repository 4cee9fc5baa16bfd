// All that a session knows of the reader. It is loaded as one chunk, by `session/lazy.ts`.
export { canConsult, consult } from './turns/consult'
export { isAside } from './turns/lists'
export { read } from './turns/read'
export { afterTyping } from './turns/after-typing'
export { english, guidance, guidanceValues } from './turns/guidance'
export { report } from './turns/telemetry'
