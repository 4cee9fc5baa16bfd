import { AIMessage } from '@langchain/core/messages'
import { END, interrupt, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph'
import { answerClarifyCalls } from '../answerClarifyCalls'

/** A node that asks, and says what it got. */
export const asking = (input) => () => {
  const { status, options } = interrupt(input)
  return { messages: [new AIMessage(`Got ${options?.[0].label ?? status}.`)] }
}

/** On "book a room" it runs `nodes` side by side. It always ends by answering the last user message. */
export function graphOf(nodes, { beforeAsking, beforeAnswering } = {}) {
  const route = ({ messages }) => (messages.at(-1).content === 'book a room' ? Object.keys(nodes) : 'answer')
  async function answer({ messages }) {
    await beforeAnswering?.()
    const { content } = messages.findLast(({ type }) => type === 'human')
    return { messages: [new AIMessage(content === 'book a room' ? 'Done.' : `Heard: ${content}`)] }
  }
  return new StateGraph(MessagesAnnotation)
    .addNode({ ...nodes, answer, read: async () => void (await beforeAsking?.()) })
    .addEdge(START, 'read')
    .addConditionalEdges('read', route)
    .addEdge(Object.keys(nodes), 'answer')
    .addEdge('answer', END)
    .compile()
}

/** A model that calls the tool with each of `inputs`, and then lists what it has read. */
export function toolCallingGraph(...inputs) {
  const tool_calls = inputs.map((args, index) => ({ id: `call-${index}`, name: 'clarify', args }))
  const model = ({ messages }) => {
    const read = messages.map(({ type, content }) => (type === 'tool' ? JSON.parse(content).status : type))
    return { messages: [new AIMessage(messages.length > 1 ? `Read: ${read.join(' ')}` : { content: '', tool_calls })] }
  }
  return new StateGraph(MessagesAnnotation)
    .addNode('model', model)
    .addNode('ask', answerClarifyCalls)
    .addEdge(START, 'model')
    .addConditionalEdges('model', ({ messages }) => (messages.at(-1).tool_calls.length ? 'ask' : END))
    .addEdge('ask', 'model')
    .compile()
}
