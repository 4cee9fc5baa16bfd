import { jsonSchema, type JSONSchema7, type Tool } from 'ai'
import { TOOL_NAME, toQuestion, type ClarifyToolInput, type ClarifyToolOutput } from '../tool-call/contract'

const description = `Ask the user to choose when their request fits several things. The options are shown as buttons, \
and the user clicks or types, so do not list them in your own text. The result's status is one of:
- picked: go on with the options in the result.
- undecided: they said something else first, in the next message. Answer it. The options stay on screen, so do not ask again.
- rejected: none of the options fits. The next message, if there is one, says more about what they want.
- cancelled: they no longer want this. Do not ask again.
- skipped: they moved on without choosing.
- invalid: the options could not be shown, for the reason given.
A later choice or a correction comes as a user message that names the option.`

const input: JSONSchema7 = {
  type: 'object',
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
        },
        required: ['id', 'label'],
        additionalProperties: false,
      },
    },
    multiple: { type: 'boolean', description: 'True if several options can be chosen.' },
    min: { type: 'integer', description: 'With multiple, the fewest to choose.' },
    max: { type: 'integer', description: 'With multiple, the most to choose.' },
  },
  required: ['question', 'options'],
  additionalProperties: false,
}

function validate(value: unknown) {
  try {
    toQuestion(value)
    return { success: true as const, value: value as ClarifyToolInput }
  } catch (error) {
    return { success: false as const, error: error as Error }
  }
}

/**
 * The `clarify` tool, with which a model asks the person to choose. Pass it as `tools`, or spread it among your own.
 * It has no `execute`: the browser gives the result, and finds the tool by this name.
 */
export const clarificationTools: { clarify: Tool<ClarifyToolInput, ClarifyToolOutput> } = {
  [TOOL_NAME]: {
    description,
    inputSchema: jsonSchema(input, { validate }),
    outputSchema: jsonSchema({ type: 'object', properties: { status: { type: 'string' } }, required: ['status'] }),
  },
}
