export { createElicitationHandler, type ElicitationOptions, type ElicitationResult } from './handler'
