/** The longest `input` that the route takes. */
export const MAX_INPUT_LENGTH = 2000
