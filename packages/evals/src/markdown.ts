import { optionsFromMarkdown } from 'clarify-kit/markdown'
import { z } from 'zod'
import { readArguments, runCommand } from './command'
import { readPart } from './parts'
import { formatTable } from './table'

const USAGE = `Usage: evals:markdown [flags]

Scores optionsFromMarkdown on the model-written assistant messages in packages/evals/messages.

  --misses  score the tuning messages alone, and list their misses
  --check   exit with 1 unless each part has 90% of its choices found and at most 3% of the rest taken for one`

const LEAST_FOUND = 0.9
const MOST_MISTAKEN = 0.03

/** A choice has `labels`: for each option in order, some words that its label must hold. */
const messageSchema = z.object({ kind: z.string(), labels: z.array(z.string()).optional(), text: z.string() })
type Message = z.infer<typeof messageSchema>

const readMessages = (part: string) => readPart('messages', part, messageSchema)

const labelsIn = (text: string) => optionsFromMarkdown(text)?.options.map(({ label }) => label)

function isRight({ labels, text }: Message) {
  const found = labelsIn(text)
  if (!labels || !found) return !labels && !found
  return found.length === labels.length && labels.every((words, index) => found[index]!.includes(words))
}

function score(part: string) {
  const messages = readMessages(part)
  const choices = messages.filter(({ labels }) => labels)
  const others = messages.filter(({ labels }) => !labels)
  const found = choices.filter(isRight).length
  const mistaken = others.length - others.filter(isRight).length
  return {
    row: [part, `${found} of ${choices.length}`, `${mistaken} of ${others.length}`],
    holds: found / choices.length >= LEAST_FOUND && mistaken / others.length <= MOST_MISTAKEN,
  }
}

await runCommand(async () => {
  const { values: flags } = readArguments(USAGE, { misses: { type: 'boolean' }, check: { type: 'boolean' } })
  const scores = (flags.misses ? ['tuning'] : ['tuning', 'held-out']).map(score)
  const rows = scores.map(({ row }) => row)
  console.log(`${formatTable(['messages', 'choices found', 'others taken for one'], rows)}\n`)

  if (flags.misses) {
    for (const { kind, text } of readMessages('tuning').filter((message) => !isRight(message))) {
      console.log(`## ${kind}, read as ${labelsIn(text)?.join(' | ') ?? 'no choice'}\n\n${text}\n`)
    }
  }
  if (flags.check) {
    const failed = scores.filter(({ holds }) => !holds)
    console.log(failed.map(({ row }) => `FAIL ${row[0]} is below its floors.`).join('\n') || 'All floors hold.')
    if (failed.length) process.exitCode = 1
  }
})
