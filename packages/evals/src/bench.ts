import { existsSync } from 'node:fs'
import { InputError, readArguments, runCommand } from './command'

const USAGE = `Usage: bench [folder] [--locale <code>] [--only memory,replies,options,length,markdown]

Times the built library on a folder of cases (default: cases/en), beside Bot Framework.`

await runCommand(async () => {
  const { values, positionals } = readArguments(USAGE, { locale: { type: 'string' }, only: { type: 'string' } })
  if (!existsSync(new URL('../../clarify-kit/dist/core.js', import.meta.url))) {
    throw new InputError('The benchmark times the built library. Run the `build` script of packages/clarify-kit first.')
  }
  // Loaded only now, since it imports the built library.
  const { runBenchmarks } = await import('./bench/run')
  await runBenchmarks(positionals, values)
})
