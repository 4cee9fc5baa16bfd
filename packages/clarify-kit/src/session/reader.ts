import type * as ReaderModule from '../reader'

/** The words and rules that read typed text. Most of the library's weight is here, so it is a chunk of its own. */
type Reader = typeof ReaderModule

let reader: Reader | undefined
let loading: Promise<Reader> | undefined

export const loadedReader = () => reader

/** For an entry that has the reader from the start. */
export function provideReader(given: Reader) {
  reader = given
}

/** Loads the reader of typed text now. The hooks do that by themselves; await it in tests, so that no reply waits. */
export async function loadReader(): Promise<void> {
  reader ??= await (loading ??= import('../reader').finally(() => (loading = undefined)))
}

/** Nothing waits for this load. If it fails, the next reply tries again. */
export const preloadReader = () => void loadReader().catch(() => {})
