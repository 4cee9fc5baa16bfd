/** The edits from `a` to `b`, a swap of neighbours being one. Anything over `limit` comes back as `limit + 1`. */
export function distance(a: string, b: string, limit: number, i = 0, j = 0): number {
  const gap = Math.abs(a.length - i - (b.length - j))
  if (gap > limit) return limit + 1
  for (; i < a.length && j < b.length && a.charCodeAt(i) === b.charCodeAt(j); j++) i++
  if (i === a.length || j === b.length) return gap
  if (!limit--) return 1
  const isSwap = i + 1 < a.length && j + 1 < b.length && a[i] === b[j + 1] && a[i + 1] === b[j]
  return (
    1 +
    Math.min(
      distance(a, b, limit, i + 1, j + 1),
      distance(a, b, limit, i + 1, j),
      distance(a, b, limit, i, j + 1),
      isSwap ? distance(a, b, limit, i + 2, j + 2) : limit + 1,
    )
  )
}
