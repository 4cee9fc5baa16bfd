/** The longest reply that the rules read, and the longest `input` that the route takes. */
export const MAX_INPUT_LENGTH = 2000

/** The most options in a question, and in a request to the route. */
export const MAX_OPTIONS = 1000

/** The largest body that the route reads. */
export const MAX_BODY_BYTES = 256 * 1024
