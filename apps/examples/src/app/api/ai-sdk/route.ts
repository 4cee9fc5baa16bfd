import { convertToModelMessages, stepCountIs, streamText } from 'ai'
import { clarificationTools } from 'clarify-kit/ai-sdk'
import { getModel, system } from '../../../model'
import { cancelBooking } from '../../../tools'

export async function POST(request: Request) {
  const { messages } = await request.json()
  return streamText({
    model: await getModel(),
    system,
    messages: await convertToModelMessages(messages),
    tools: { ...clarificationTools, cancelBooking },
    abortSignal: request.signal,
    stopWhen: stepCountIs(3), // lets the model mend a list that the tool refused
  }).toUIMessageStreamResponse()
}
