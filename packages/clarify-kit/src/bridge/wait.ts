/** A wait that is ended from outside. */
export function createWait() {
  let end!: () => void
  const ended = new Promise<void>((resolve) => (end = resolve))
  return { ended, end }
}
