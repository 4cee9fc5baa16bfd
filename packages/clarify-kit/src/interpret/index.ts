// All that the rest of the library may know of the reader.
export { choose, chooseMany, limitsOf } from './choose'
export type { Cause, Finding } from './finding'
export { prepare } from './list/prepare'
export type { List } from './list/types'
export { openingIn, withoutCue } from './scope-cue'
export type { Option, Question, Reading } from './types'
export { understand, type Understanding } from './understand'
export { fail, validate } from './validate'
