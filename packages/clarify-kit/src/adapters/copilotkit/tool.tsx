import * as React from 'react'
import { createStore } from 'zustand/vanilla'
import { BridgeLines, type BridgeLinesProps } from '../../bridge/react/BridgeLines'
import type { UseBridgeResult } from '../../bridge/react/useBridge'
import { clarifyTool, createClarifyTool, type ClarifyToolOptions } from '../../bridge/tool'
import type { Respond } from './types'

type Input = Record<string, unknown>

/** The tool's JSON Schema as a Standard Schema. */
interface ToolSchema {
  '~standard': {
    version: 1
    vendor: string
    validate: (value: unknown) => { value: Input }
    jsonSchema: Record<'input' | 'output', () => Input>
  }
}

/** What `useHumanInTheLoop` takes. */
export interface CopilotTool {
  name: string
  description: string
  parameters: ToolSchema
  render: (call: { toolCallId: string; respond?: Respond }) => React.ReactNode
}

interface Shown extends Pick<UseBridgeResult, 'session' | 'linesAt'>, Pick<BridgeLinesProps, 'Pills'> {
  onHeld: (callId: string, respond: Respond) => void
}

function schemaOf(options: ClarifyToolOptions): ToolSchema {
  // CopilotKit edits the schema that it is given.
  const copyOfSchema = () => createClarifyTool(options).parameters
  return {
    '~standard': {
      version: 1,
      vendor: 'clarify-kit',
      // The bridge checks the input, and tells the model what is wrong with it.
      validate: (value) => ({ value: value as Input }),
      jsonSchema: { input: copyOfSchema, output: copyOfSchema },
    },
  }
}

function createTool(first: Shown, options: ClarifyToolOptions) {
  const shown = createStore(() => first)

  function Call({ toolCallId, respond }: { toolCallId: string; respond?: Respond }) {
    const { session, linesAt, Pills, onHeld } = React.useSyncExternalStore(
      shown.subscribe,
      shown.getState,
      shown.getState,
    )
    React.useEffect(() => {
      if (respond) onHeld(toolCallId, respond)
    }, [onHeld, toolCallId, respond])
    return <BridgeLines role="log" session={session} lines={linesAt(toolCallId)} Pills={Pills} />
  }

  return { shown, tool: { ...clarifyTool, parameters: schemaOf(options), render: Call } }
}

/** CopilotKit keeps the first `render` that it is given, so that one reads the latest of everything from a store. */
export function useTool({ session, linesAt, Pills, onHeld }: Shown, options: ClarifyToolOptions): CopilotTool {
  const [{ shown, tool }] = React.useState(() => createTool({ session, linesAt, Pills, onHeld }, options))
  React.useEffect(() => shown.setState({ session, linesAt, Pills, onHeld }), [shown, session, linesAt, Pills, onHeld])
  return tool
}
