import { createAgentUIStreamResponse, ToolLoopAgent } from 'ai'
import { clarificationTools } from 'clarify-kit/ai-sdk'
import { getModel, instructions } from '../../../model'
import { cancelBooking } from '../../../tools'

export async function POST(request: Request) {
  const { messages } = await request.json()
  const agent = new ToolLoopAgent({
    model: await getModel(),
    instructions,
    tools: { ...clarificationTools, cancelBooking },
    stopWhen: ({ steps }) => steps.length >= 3, // lets the model mend a list that the tool refused
  })
  return createAgentUIStreamResponse({ agent, uiMessages: messages, abortSignal: request.signal })
}
