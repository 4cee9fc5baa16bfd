// What stands in for a coding agent. It says the same things whatever it is told, and changes no code.

export const opening = 'I can move the notes app from JSON files to a database. I have three questions first.'

/** In the shape of the Claude Agent SDK's `AskUserQuestion`. */
export const toolInput = {
  questions: [
    {
      question: 'Which database should I use?',
      header: 'Database',
      multiSelect: false,
      options: [
        {
          label: 'SQLite (Recommended)',
          description:
            'One file beside the app, with nothing to run. It takes one writer at a time, which is plenty for now.',
        },
        {
          label: 'Postgres',
          description:
            'Takes many writers and has good full-text search, but every developer and CI job needs a server.',
        },
        {
          label: 'MongoDB',
          description: 'Closest to the JSON that you store today. Links between notes would be checked in the app.',
        },
      ],
    },
    {
      question: 'How should the code talk to it?',
      header: 'Queries',
      multiSelect: false,
      options: [
        {
          label: 'Prisma',
          description:
            'A schema file and a generated client. It is the quickest to write, and adds a step to the build.',
        },
        {
          label: 'Drizzle (Recommended)',
          description:
            'Tables are declared in TypeScript, and nothing is generated. Its migrations are easy to review.',
        },
        {
          label: 'Plain SQL',
          description: 'No new dependency. I would write the row types by hand, so they could drift from the tables.',
        },
      ],
    },
    {
      question: 'What should happen to the old storage code?',
      header: 'Old code',
      multiSelect: false,
      options: [
        {
          label: 'Hide it behind a flag (Recommended)',
          description: 'Both paths ship for one release, so you can switch back if the import loses anything.',
        },
        {
          label: 'Delete it',
          description: 'Removes about 600 lines and their 14 tests. Going back would mean reverting the whole change.',
        },
      ],
    },
  ],
}

export const replyTo = (text: string, isAsking: boolean) =>
  `The script has no answer to “${text}”. ${isAsking ? 'The question is still open.' : 'Press “Ask again” to start over.'}`
