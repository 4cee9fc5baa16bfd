/** Whether an environment flag is on. Outside Node and Next.js there is no `process`, and reading one throws. */
export function isFlagOn(read: () => string | undefined): boolean {
  try {
    return read() === 'true'
  } catch {
    return false
  }
}
