/** The edits from `a` to `b`, a swap of neighbours being one. Anything over `limit` comes back as `limit + 1`. */
export function distance(a: string, b: string, limit: number, i = 0, j = 0): number {
  for (; i < a.length && a[i] === b[j]; j++) i++
  const gap = Math.abs(a.length - i - (b.length - j))
  if (gap > limit) return limit + 1
  if (i === a.length || j === b.length) return gap
  if (!limit) return 1
  const after = (skipA: number, skipB: number) => distance(a, b, limit - 1, i + skipA, j + skipB)
  const swapped = a[i] === b[j + 1] && a[i + 1] === b[j]
  return 1 + Math.min(after(1, 1), after(1, 0), after(0, 1), swapped ? after(2, 2) : limit)
}
