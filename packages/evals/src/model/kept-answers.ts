import { createHash } from 'node:crypto'
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { ModelCall } from 'clarify-kit/server'
import { z } from 'zod'
import { InputError, messageOf } from '../command'

const kept = z.object({ key: z.string(), output: z.unknown(), ms: z.number() })
type Kept = z.infer<typeof kept>

/** A change to the model, its settings or the kit's prompts gives another key, so no stale answer is scored. */
export const keyOf = (setup: object, { system, prompt, schema }: ModelCall) =>
  createHash('sha256')
    .update(JSON.stringify([setup, system, prompt, schema]))
    .digest('hex')

/** A run that is killed may leave half a line. That call is simply made again. */
function parseLine(line: string): Kept[] {
  try {
    return [kept.parse(JSON.parse(line))]
  } catch {
    return []
  }
}

function readLines(file: string) {
  try {
    mkdirSync(dirname(file), { recursive: true })
    return existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []
  } catch (error) {
    throw new InputError(`Answers cannot be kept in ${file}: ${messageOf(error)}`)
  }
}

/** The model's answers in a file, one a line. Each is written as it comes. */
export function openKeptAnswers(file: string) {
  const lines = readLines(file)
  if (lines[0] && !lines[0].startsWith('{"key":')) throw new InputError(`${file} is not a file of kept answers.`)
  const answers = new Map(lines.flatMap(parseLine).map((answer) => [answer.key, answer]))
  return {
    get: (key: string) => answers.get(key),
    add: (answer: Kept) => appendFileSync(file, `\n${JSON.stringify(answer)}`),
  }
}
