// What stands in for a coding agent. It says the same things whatever it is told, and changes no code.
import type { Answers, Field, Question } from 'clarify-kit'

export const opening = 'I can move the notes app from JSON files to a database. I have a few questions first.'

const list = { markers: 'letters', allowOther: true, skippable: true } as const

/** A session never reopens an id that has ended, so each round has its own. */
export const questionsFor = (round: number): (Question | Field)[] => [
  {
    ...list,
    id: `database-${round}`,
    header: 'Database',
    text: 'Which database should I use?',
    skippable: false,
    options: [
      {
        id: 'sqlite',
        label: 'SQLite',
        description: 'One file beside the app, with nothing to run.',
        recommended: true,
      },
      { id: 'postgres', label: 'Postgres', description: 'Takes many writers, and needs a server.' },
      { id: 'mysql', label: 'MySQL', description: 'Your shop already runs on it. It needs a server too.' },
    ],
  },
  {
    ...list,
    id: `queries-${round}`,
    header: 'Queries',
    text: 'How should the code talk to it?',
    options: [
      {
        id: 'prisma',
        label: 'Prisma',
        description: 'A generated client, with a build step.',
        preview: 'db.note.findMany({\n  where: { starred: true },\n})',
      },
      {
        id: 'drizzle',
        label: 'Drizzle',
        description: 'Tables are declared in TypeScript.',
        preview: 'db.select().from(notes)\n  .where(eq(notes.starred, true))',
        recommended: true,
      },
      {
        id: 'kysely',
        label: 'Kysely',
        description: 'A typed builder, close to SQL.',
        preview: "db.selectFrom('notes').selectAll()\n  .where('starred', '=', true)",
      },
    ],
  },
  {
    ...list,
    id: `old-code-${round}`,
    header: 'Old code',
    text: 'What should happen to the old storage code?',
    options: [
      { id: 'hide', label: 'Hide it', description: 'It stays behind a flag for one release.', recommended: true },
      { id: 'delete', label: 'Delete it', description: 'Removes about 600 lines and their 14 tests.' },
    ],
  },
  {
    id: `branch-${round}`,
    header: 'Branch',
    text: 'What should I call the git branch?',
    input: { kind: 'text', max: 40, default: 'notes-database' },
    skippable: true,
  },
  {
    ...list,
    id: `server-${round}`,
    header: 'Server',
    text: 'Where should its server run?',
    when: { questionId: `database-${round}`, optionIds: ['postgres', 'mysql'] },
    defaultIds: ['docker'],
    options: [
      { id: 'docker', label: 'Docker', description: 'A container on each machine and in CI.' },
      { id: 'cloud', label: 'Cloud', description: 'One shared instance, with a monthly bill.' },
    ],
  },
]

/** The answers as the agent reads them, by header. */
export function receiptOf(answers: Answers, round: number) {
  const entries = questionsFor(round).flatMap(({ id, header, options = [] }) => {
    if (!answers[id!]) return []
    const { optionIds, other, note, skipped } = answers[id!]!
    const answer = options.find((option) => optionIds.includes(option.id))?.label ?? other
    return [[header, { answer, note, skipped }]]
  })
  return JSON.stringify(Object.fromEntries(entries), null, 2)
}

export const replyTo = (text: string, isAsking: boolean) =>
  `The script has no answer to “${text}”. ${isAsking ? 'The question is still open.' : 'Press “Ask again” to start over.'}`
