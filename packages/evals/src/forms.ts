import { createClarificationStore, type Answers } from 'clarify-kit/core'
import { z } from 'zod'
import { readArguments, runCommand } from './command'
import { readPart } from './parts'
import { formatTable } from './table'

const USAGE = `Usage: evals:forms [flags]

Plays the model-written conversations in packages/evals/forms against askAll.

  --misses  play the tuning conversations alone, and list their misses
  --check   exit with 1 unless, in each part, 80% reach the review with every answer right, and none is dropped or
            delivered unreviewed`

const LEAST_RIGHT = 0.8

const expectedSchema = z.union([z.array(z.number()), z.literal('skipped'), z.object({ other: z.string() })])
const conversationSchema = z.object({
  questions: z.array(
    z.object({ header: z.string(), text: z.string(), options: z.array(z.string()), multiple: z.boolean().optional() }),
  ),
  messages: z.array(z.string()),
  /** For each question: the places of its options, "skipped", or words that the own answer must hold. */
  expect: z.array(expectedSchema),
})
type Conversation = z.infer<typeof conversationSchema>

const readConversations = (part: string) => readPart('forms', part, conversationSchema)

function isRight(answer: Answers[string] | undefined, expected: z.infer<typeof expectedSchema>) {
  if (expected === 'skipped') return !!answer?.skipped
  if (Array.isArray(expected))
    return !!answer && !answer.other && answer.optionIds.toSorted().join() === expected.toSorted().join()
  return !answer?.optionIds.length && !!answer?.other?.toLowerCase().includes(expected.other.toLowerCase())
}

async function play({ questions, messages, expect }: Conversation) {
  let delivered: Answers | undefined
  const store = createClarificationStore({ onAnswers: (answers) => (delivered = answers), onForward() {} })
  const session = store.getState
  void session().askAll(
    questions.map(({ options, ...question }, id) => ({
      ...question,
      id: String(id),
      options: options.map((label, id) => ({ id: String(id), label })),
      markers: 'letters',
      skippable: true,
      allowOther: true,
    })),
  )

  const log: string[] = []
  let wasReviewed = false
  for (const text of messages) {
    wasReviewed = session().status === 'reviewing'
    const { kind, rule, question } = await session().reply(text)
    log.push(`${question?.header ?? 'review'} < ${text} [${kind} ${rule}]`)
    // A right "Did you mean…?" gets a yes, and a wrong one gets nothing.
    const expected = expect[Number(session().question?.id)]
    if (
      session().confirming === 'pick' &&
      Array.isArray(expected) &&
      expected.includes(Number(session().suggestedIds[0]))
    )
      await session().reply('yes')
    if (delivered) break
  }
  const [isEarly, isDropped] = [!!delivered, !delivered && session().status === 'idle']
  log.push(
    session()
      .answers.map(({ label, sublabel }) => `${label}: ${sublabel}`)
      .join(' | '),
  )
  if (session().status === 'reviewing') session().press('done')
  const isAllRight = expect.every((expected, id) => isRight(delivered?.[id], expected))
  return { isRight: isAllRight && (!isEarly || wasReviewed), isDropped, isUnreviewed: isEarly && !wasReviewed, log }
}

await runCommand(async () => {
  const { values: flags } = readArguments(USAGE, { misses: { type: 'boolean' }, check: { type: 'boolean' } })
  const rows: string[][] = []
  const failed: string[] = []
  for (const part of flags.misses ? ['tuning'] : ['tuning', 'held-out']) {
    const results = await Promise.all(readConversations(part).map(play))
    const count = (name: 'isRight' | 'isDropped' | 'isUnreviewed') => results.filter((it) => it[name]).length
    rows.push([
      part,
      `${count('isRight')} of ${results.length}`,
      String(count('isDropped')),
      String(count('isUnreviewed')),
    ])
    if (count('isRight') < LEAST_RIGHT * results.length || count('isDropped') || count('isUnreviewed'))
      failed.push(part)
    if (flags.misses) for (const { log } of results.filter((it) => !it.isRight)) console.log(`${log.join('\n')}\n`)
  }
  console.log(`${formatTable(['conversations', 'all right at the review', 'dropped', 'unreviewed'], rows)}\n`)
  if (!flags.check) return
  console.log(failed.map((part) => `FAIL ${part} is below its floors.`).join('\n') || 'All floors hold.')
  if (failed.length) process.exitCode = 1
})
