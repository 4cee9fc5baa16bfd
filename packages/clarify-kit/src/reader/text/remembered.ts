/** A function that works out its result once for each key, and keeps it for as long as the key lives. */
export function remembered<Given, Result>(keyOf: (given: Given) => object, make: (given: Given) => Result) {
  const known = new WeakMap<object, Result>()
  return (given: Given) => {
    const key = keyOf(given)
    if (!known.has(key)) known.set(key, make(given))
    return known.get(key)!
  }
}
