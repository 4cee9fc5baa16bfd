/** Prints a figure, and fails the run if it misses its target. */
export function check(name: string, figure: string | number, isMet = true) {
  console.log(`${isMet ? '    ' : 'MISS'} ${name.padEnd(62)} ${figure}`)
  if (!isMet) process.exitCode = 1
}

/** Ends a run that hangs. */
export function stopAfter(seconds: number) {
  const stop = () => {
    console.error(`Stopped after ${seconds} s.`)
    process.exit(1)
  }
  setTimeout(stop, seconds * 1000).unref()
}
