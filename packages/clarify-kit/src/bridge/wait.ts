/** A wait that is ended from outside. */
export function createWait() {
  let finish!: () => void
  const ended = new Promise<void>((resolve) => (finish = resolve))
  return { ended, finish }
}
