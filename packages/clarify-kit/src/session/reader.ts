import type * as Basic from '../reader'
import type * as Full from '../reader/full'
import type { State } from './state'

/**
 * The words and rules that read typed text. Most of the library's weight is here, so it is a chunk of its own. What
 * only forms, fields and lists on a server need is a further one, which other hosts never fetch.
 */
type Reader = typeof Basic & Partial<typeof Full>

let reader: Reader | undefined

export const needsFullReader = ({ question, memory }: State) =>
  !!(memory.series || question?.input || question?.defaultIds || question?.cursor)

export const loadedReader = (isFull = false) => (isFull && !reader?.inAdvance ? undefined : reader)

export function provideReader(given: Reader) {
  if (!reader?.inAdvance) reader = given
}
