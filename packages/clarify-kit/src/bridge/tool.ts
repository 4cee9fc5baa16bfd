import { MAX_QUESTIONS, TOOL_NAME } from './contract'

const description = `Ask the user to choose when their request fits several things, or when you need a decision. The options are shown as buttons, \
and the user clicks or types, so do not list them in your own text. The result's status is one of:
- picked: go on with the options in the result, and follow its note if it has one.
- other: they answered in their own words, which are in the result.
- answered: the result has an answer to each of your questions, with options or their own words, and any note.
- undecided: they said something else first, in the next message. Answer it. The options stay on screen, so do not ask again.
- rejected: none of the options fits. The next message, if there is one, says more about what they want.
- cancelled: they no longer want this. Do not ask again.
- skipped: they moved on without choosing.
- invalid: the options could not be shown, for the reason given.
A later choice or a correction comes as a user message that names the option.`

const question = {
  type: 'object' as const,
  properties: {
    question: { type: 'string', description: "One short question, in the user's language." },
    options: {
      type: 'array',
      minItems: 1,
      items: {
        type: 'object',
        properties: {
          id: { type: 'string', description: 'Unique in this list. It is not shown.' },
          label: { type: 'string', description: 'A short name.' },
          sublabel: { type: 'string', description: 'What tells it from the others, such as its place or date.' },
          confirm: { type: 'boolean', description: 'True if choosing it is destructive.' },
          confirmText: { type: 'string', description: 'With confirm, a question that says what will happen.' },
          description: { type: 'string', description: 'A sentence or two on what choosing it means.' },
          recommended: { type: 'boolean', description: 'True for the one that you would choose.' },
          cues: {
            type: 'array',
            items: { type: 'string' },
            description: 'Up to 10 other words that the user might say for it: synonyms, examples, symptoms.',
          },
        },
        required: ['id', 'label'],
        additionalProperties: false,
      },
    },
    multiple: { type: 'boolean', description: 'True if several options can be chosen.' },
    min: { type: 'integer', description: 'With multiple, the fewest to choose.' },
    max: { type: 'integer', description: 'With multiple, the most to choose.' },
    header: { type: 'string', description: 'A word or two that names the question among several.' },
    markers: { type: 'string', enum: ['numbers', 'letters'], description: 'Marks each option, for short replies.' },
    allowOther: {
      type: 'boolean',
      description: 'True if they may answer in their own words, or add a note. Do not add an "Other" option yourself.',
    },
  },
  required: ['question', 'options'],
  additionalProperties: false,
}

// The first question stays at the top, so that a call with one is as short as it can be.
const parameters = {
  ...question,
  properties: {
    ...question.properties,
    moreQuestions: {
      type: 'array',
      description: 'Further questions that do not depend on the first answer. All are answered in one result.',
      maxItems: MAX_QUESTIONS - 1,
      items: question,
    },
  },
}

/** The `clarify` tool for any framework: its name, what the model reads about it, and its input as JSON Schema. */
export const clarifyTool: {
  name: 'clarify'
  description: string
  parameters: { type: 'object'; properties: Record<string, object>; required: string[]; additionalProperties: boolean }
} = { name: TOOL_NAME, description, parameters }

/** What the `clarify` tool asks the model for. */
export interface ClarifyToolOptions {
  /** `false` asks for no cues, which saves their tokens. Default true. */
  cues?: boolean
}

/** A copy of `clarifyTool`, as the options have it. */
export const createClarifyTool = ({ cues = true }: ClarifyToolOptions = {}): typeof clarifyTool =>
  JSON.parse(JSON.stringify(clarifyTool, (name, value) => (cues || name !== 'cues' ? value : undefined)))
