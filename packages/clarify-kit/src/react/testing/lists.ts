import type { Option, Question } from '../../core'

const THINGS = ['Desk lamp', 'Kettle', 'Backpack', 'Headphones', 'Notebook', 'Umbrella', 'Teapot', 'Monitor arm']
const SHOPS = ['Harbour', 'Northgate', 'Linden', 'Foundry', 'Meadow']

/** Forty orders: eight things from each of five shops. */
export const orders: Option[] = SHOPS.flatMap((shop) =>
  THINGS.map((thing) => ({ id: `${shop} ${thing}`, label: thing, sublabel: shop })),
)

export const tickets = (count: number): Option[] =>
  Array.from({ length: count }, (_, index) => ({ id: `t${index + 1}`, label: `Ticket ${5001 + index}` }))

const agents = { markers: 'letters', allowOther: true } as const

export const database: Question = {
  ...agents,
  id: 'database',
  header: 'Database',
  text: 'Which database should the service use?',
  options: [
    {
      id: 'postgres',
      label: 'PostgreSQL',
      recommended: true,
      description:
        'Handles many writers at once and has the JSON columns that the audit log needs. It adds a container to run in development and in CI.',
    },
    {
      id: 'sqlite',
      label: 'SQLite',
      description: 'One file and nothing to install. Writes take turns, which may hold up the nightly import.',
    },
    { id: 'mysql', label: 'MySQL', description: 'The billing team runs it already, so backups come for free.' },
  ],
}

export const queries: Question = {
  ...agents,
  id: 'queries',
  header: 'Queries',
  text: 'How should the code query it?',
  options: [
    { id: 'prisma', label: 'Prisma', description: 'A generated client and migrations, with a build step.' },
    { id: 'drizzle', label: 'Drizzle (Recommended)', description: 'Typed, close to SQL, and nothing to generate.' },
  ],
}

export const checks: Question = {
  ...agents,
  id: 'checks',
  header: 'Checks',
  text: 'What should run on each push?',
  multiple: true,
  options: [
    { id: 'lint', label: 'Lint', description: 'About ten seconds.' },
    { id: 'unit', label: 'Unit tests', description: 'About a minute.' },
    { id: 'browser', label: 'Browser tests', description: 'About eight minutes.' },
  ],
}
