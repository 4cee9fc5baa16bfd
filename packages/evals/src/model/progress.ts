/** Tells of each call on stderr, so that the tables can be piped. A terminal gets one line that is written over. */
export function createProgress(total: number) {
  const { stderr } = process
  const times: number[] = []
  let done = 0

  /** `ms` is left out for an answer that was kept from an earlier run. */
  return function advance(ms?: number) {
    done++
    if (ms !== undefined) times.push(ms)
    if (ms === undefined && done < total) return
    const meanMs = times.reduce((sum, time) => sum + time, 0) / times.length
    const left = done < total ? `, about ${Math.ceil(((total - done) * meanMs) / 60_000)} min left` : ''
    const line = `Call ${done} of ${total}${left}`
    stderr.write(stderr.isTTY ? `\r\x1b[K${line}${done < total ? '' : '\n'}` : `${line}\n`)
  }
}
