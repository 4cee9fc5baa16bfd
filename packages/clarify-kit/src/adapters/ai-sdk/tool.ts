import { jsonSchema, type Tool } from 'ai'
import { TOOL_NAME, toQuestions, type ClarifyToolInput, type ClarifyToolOutput } from '../../bridge/contract'
import { createClarifyTool, type ClarifyToolOptions } from '../../bridge/tool'

function validate(value: unknown) {
  try {
    toQuestions(value)
    return { success: true as const, value: value as ClarifyToolInput }
  } catch (error) {
    return { success: false as const, error: error as Error }
  }
}

/** `clarificationTools`, as the options have it. */
export function createClarificationTools(options?: ClarifyToolOptions): {
  clarify: Tool<ClarifyToolInput, ClarifyToolOutput>
} {
  const { description, parameters } = createClarifyTool(options)
  return {
    [TOOL_NAME]: {
      description,
      inputSchema: jsonSchema(parameters, { validate }),
      outputSchema: jsonSchema({ type: 'object', properties: { status: { type: 'string' } }, required: ['status'] }),
    },
  }
}

/**
 * The `clarify` tool, with which a model asks the person to choose. Pass it as `tools`, or spread it among your own.
 * It has no `execute`: the browser gives the result, and finds the tool by this name.
 */
export const clarificationTools = /* @__PURE__ */ createClarificationTools()
