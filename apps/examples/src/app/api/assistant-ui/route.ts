import { ToolLoopAgent } from 'ai'
import { clarificationTools } from 'clarify-kit/ai-sdk'
import { getModel, instructions } from '../../../model'
import { cancelBooking } from '../../../tools'
import { withAllowedRun } from './allowed'

export async function POST(request: Request) {
  const { messages } = await request.json()
  const agent = new ToolLoopAgent({
    model: await getModel(),
    instructions,
    tools: { ...clarificationTools, cancelBooking },
    stopWhen: ({ steps }) => steps.length >= 3, // lets the model mend a list that the tool refused
  })
  const result = await agent.stream({ messages: withAllowedRun(messages), abortSignal: request.signal })
  // ai 7 prefers its `toUIMessageStream` function, which ai 6 lacks. This works on both.
  return result.toUIMessageStreamResponse()
}
