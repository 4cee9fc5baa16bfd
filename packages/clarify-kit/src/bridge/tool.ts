import { MAX_QUESTIONS, TOOL_NAME } from './contract'

const description = `Ask the user when their request fits several things, or when you need a decision or a value. The options are \
shown as buttons, so do not list them in your text. Use no Markdown. The result's status is one of:
- picked: go on with the options in the result, and follow any note.
- other: the result has their own words.
- answered: the result has an answer to each question.
- undecided: answer their next message. The options stay on screen, so do not ask again.
- rejected: none of the options fits.
- cancelled: they no longer want this. Do not ask again.
- skipped: they moved on without choosing.
- invalid: the options could not be shown.
Act on answers only once the status is answered, or a user message gives them. A correction comes as a user message.`

const ids = { type: 'array', items: { type: 'string' } }

const question = {
  type: 'object' as const,
  properties: {
    question: { type: 'string', description: "Short, in the user's language." },
    options: {
      type: 'array',
      items: {
        type: 'object',
        properties: {
          id: { type: 'string', description: 'Unique, and not shown.' },
          label: { type: 'string' },
          sublabel: { type: 'string', description: 'What tells it from the others.' },
          confirm: { type: 'boolean', description: 'True if choosing it is destructive.' },
          confirmText: { type: 'string', description: 'With confirm, asks about what will happen.' },
          description: { type: 'string', description: 'What choosing it means.' },
          recommended: { type: 'boolean' },
          preview: { type: 'string', description: 'Code or a sketch of it.' },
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
    multiple: { type: 'boolean' },
    min: { type: 'integer', description: 'With multiple, the fewest to choose.' },
    max: { type: 'integer', description: 'With multiple, the most to choose.' },
    header: { type: 'string', description: 'A word or two.' },
    markers: { type: 'string', enum: ['numbers', 'letters'] },
    allowOther: {
      type: 'boolean',
      description: 'True if they may answer in their own words. Add no "Other" option.',
    },
    input: {
      type: 'object',
      description: 'Asks for a value, with empty options.',
      properties: {
        kind: { type: 'string', enum: ['text', 'number'] },
        min: { type: 'number' },
        max: { type: 'number' },
        format: { type: 'string', enum: ['integer', 'email', 'uri', 'date', 'date-time'] },
        default: { type: 'string' },
      },
      required: ['kind'],
      additionalProperties: false,
    },
    defaultIds: ids,
    skippable: { type: 'boolean' },
    id: { type: 'string', description: 'Unique, and not shown.' },
    when: {
      type: 'object',
      description: 'Asks only if an earlier answer has one of these options.',
      properties: { questionId: { type: 'string' }, optionIds: ids },
      required: ['questionId', 'optionIds'],
      additionalProperties: false,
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
