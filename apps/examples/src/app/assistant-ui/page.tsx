'use client'

import { AssistantRuntimeProvider } from '@assistant-ui/react'
import { useDataStreamRuntime } from '@assistant-ui/react-data-stream'
import { history } from './history'
import { Thread } from './Thread'

export default function Chat() {
  // By default this runtime stops after two steps, which is one question and its answer.
  const runtime = useDataStreamRuntime({ api: '/api/assistant-ui', maxSteps: 10, adapters: { history } })
  return (
    <AssistantRuntimeProvider runtime={runtime}>
      <Thread />
    </AssistantRuntimeProvider>
  )
}
