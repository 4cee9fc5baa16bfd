import { jsonSchema, type Tool } from 'ai'
import { TOOL_NAME, toQuestions, type ClarifyToolInput, type ClarifyToolOutput } from '../../bridge/contract'
import { clarifyTool } from '../../bridge/tool'

function validate(value: unknown) {
  try {
    toQuestions(value)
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
    description: clarifyTool.description,
    inputSchema: jsonSchema(clarifyTool.parameters, { validate }),
    outputSchema: jsonSchema({ type: 'object', properties: { status: { type: 'string' } }, required: ['status'] }),
  },
}
