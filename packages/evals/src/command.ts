import { resolve } from 'node:path'
import { parseArgs, type ParseArgsConfig } from 'node:util'

/** Something that the person running the command can mend. It is printed without a stack trace. */
export class InputError extends Error {}

/** Package managers run a script in its package's folder, and leave the caller's folder in INIT_CWD. */
export const fromCaller = (path: string) => resolve(process.env.INIT_CWD ?? '.', path)

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error))

export function readArguments<T extends NonNullable<ParseArgsConfig['options']>>(usage: string, options: T) {
  // pnpm hands on the "--" that npm would have dropped.
  const args = process.argv.slice(2).filter((argument) => argument !== '--')
  if (args.includes('--help') || args.includes('-h')) {
    console.log(usage)
    process.exit()
  }
  try {
    return parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    throw new InputError(`${messageOf(error)}\n\n${usage}`)
  }
}

/** Bad input exits with 2, so that a script can tell it from a missed floor. */
export async function runCommand(main: () => Promise<void>) {
  try {
    await main()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    console.error(error.message)
    process.exitCode = 2
  }
}

/** Those of `known` that a flag lists with commas, or all of them without the flag. */
export function namesFrom<T extends string>(list: string | undefined, known: readonly T[]): T[] {
  const names = list?.split(',').map((name) => name.trim()) ?? known
  const unknown = names.find((name) => !known.includes(name as T))
  if (unknown !== undefined) throw new InputError(`"${unknown}" is not one of ${known.join(', ')}.`)
  return known.filter((name) => names.includes(name))
}

/** The value of a flag that takes a whole number. */
export function wholeNumberFrom(least: number, flag: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined
  if (!/^\d+$/.test(value) || Number(value) < least) {
    throw new InputError(`${flag} needs a whole number from ${least} up, not "${value}".`)
  }
  return Number(value)
}
