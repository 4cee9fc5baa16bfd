export { limitsOf } from './limits'
export type { Option, Question, Reading } from './types'
export { fail, validate, validateShape } from './validate'
