/** An environment variable. Outside Node and Next.js there is no `process`, and reading one throws. */
export function readEnv(read: () => string | undefined): string | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
