// All that the rest of the library may know of the reader.
export { choose, chooseMany } from './choose'
export { commandOf } from './commands'
export type { Cause } from './finding'
export { prepare } from './list/prepare'
export type { List } from './list/types'
export { openingIn, withoutCue } from './scope-cue'
export { splitAnswers } from './split-answers'
export { understand, type Understanding } from './understand'
