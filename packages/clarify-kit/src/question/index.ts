export { limitsOf } from './limits'
export type { Field, Option, Question, Reading } from './types'
export { fail, validate, validateShape } from './validate'
