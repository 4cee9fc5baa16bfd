import {
  CopilotChatView,
  useAgent,
  useCopilotKit,
  useHumanInTheLoop,
  type CopilotChatViewProps,
} from '@copilotkit/react-core/v2'
import { useCopilotClarification } from 'clarify-kit/copilotkit'

/** Use it as `<CopilotChat chatView={ChatView} />`. */
export function ChatView(props: CopilotChatViewProps) {
  const { agent } = useAgent()
  const context = useCopilotKit()
  const { tool, viewProps } = useCopilotClarification({ agent, context, props })
  useHumanInTheLoop(tool)
  return <CopilotChatView {...viewProps} />
}
