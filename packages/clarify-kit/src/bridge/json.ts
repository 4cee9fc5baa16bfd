/** The value that a text holds as JSON. Anything else comes back as it is. */
export function unquoted(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value
  } catch {
    return value
  }
}
