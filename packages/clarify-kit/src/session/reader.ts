import type * as ReaderModule from '../reader'

/** The words and rules that read typed text. Most of the library's weight is here, so it is a chunk of its own. */
type Reader = typeof ReaderModule

let reader: Reader | undefined

export const loadedReader = () => reader

export function provideReader(given: Reader) {
  reader = given
}
