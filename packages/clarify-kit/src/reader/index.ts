// All that a session knows of the reader. It is loaded as one chunk, by `session/lazy.ts`.
export { canConsult, consult } from './turns/consult'
export { isAside } from './turns/lists'
export { read } from './turns/read'
