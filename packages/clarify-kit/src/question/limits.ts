import type { Question } from './types'

/** How few and how many options a `multiple` question takes. */
export const limitsOf = ({ min = 1, max, options }: Question) => ({ min, max: max ?? options.length })
