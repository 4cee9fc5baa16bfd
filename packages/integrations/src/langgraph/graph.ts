import { AIMessage } from '@langchain/core/messages'
import { Annotation, END, interrupt, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph'
import type { ClarifyToolInput, ClarifyToolOutput } from 'clarify-kit/bridge'

const State = Annotation.Root({ ...MessagesAnnotation.spec, room: Annotation<string | null> })

function ask() {
  const answer = interrupt<ClarifyToolInput, ClarifyToolOutput>({
    question: 'Which room?',
    options: [
      { id: 'maple', label: 'Maple room' },
      { id: 'cedar', label: 'Cedar room' },
    ],
  })
  return { room: answer.status === 'picked' ? answer.options[0]!.label : null }
}

export const graph = new StateGraph(State)
  .addNode('ask', ask)
  .addNode('book', ({ room }) => ({ messages: [new AIMessage(room ? `Booked ${room}.` : 'Nothing was booked.')] }))
  .addEdge(START, 'ask')
  .addEdge('ask', 'book')
  .addEdge('book', END)
  .compile()
