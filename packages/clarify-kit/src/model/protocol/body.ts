import { MAX_BODY_BYTES, MAX_INPUT_LENGTH, MAX_OPTIONS } from './limits'
import type { ResolverRequest } from './types'

/** The lengths to cut texts to, each tried when the one before leaves the body too large. */
const TEXT_LENGTHS = [Infinity, 1000, 200, 60]
const NEVER_CUT = ['id', 'input']

function cutTo(length: number) {
  return (key: string, value: unknown) => {
    // Cues are the first to go.
    if (key === 'cues' && length < Infinity) return
    if (Array.isArray(value)) return value.slice(0, MAX_OPTIONS)
    const isTooLong = typeof value === 'string' && value.length > length && !NEVER_CUT.includes(key)
    return isTooLong ? `${value.slice(0, length)}…` : value
  }
}

/** The request as JSON that the route takes, with long texts cut if need be. Throws if there can be none. */
export function bodyOf(request: ResolverRequest): string {
  if (!request.input.trim() || request.input.length > MAX_INPUT_LENGTH) {
    throw new RangeError(`The route takes an input of 1 to ${MAX_INPUT_LENGTH} characters.`)
  }
  if (request.task === 'choose' && !(request.options.length && request.options.length <= MAX_OPTIONS)) {
    throw new RangeError(`The route takes 1 to ${MAX_OPTIONS} options.`)
  }
  for (const length of TEXT_LENGTHS) {
    const body = JSON.stringify(request, cutTo(length))
    if (new TextEncoder().encode(body).length <= MAX_BODY_BYTES) return body
  }
  throw new RangeError('The request is too large for the route, even with its texts cut.')
}
