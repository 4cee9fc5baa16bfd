import * as React from 'react'
import { OptionPills } from '../../react/OptionPills'
import type { ClarificationSession } from '../../react/useClarificationSession'
import type { AskedQuestion } from '../../session/types'
import type { BridgeLine } from '../types'

/** All other props go to the element around the lines. */
export interface BridgeLinesProps extends React.HTMLAttributes<HTMLDivElement> {
  /** From `useBridge`. */
  session: ClarificationSession
  /** From `linesAt`, `linesIn` or `pendingLines`. */
  lines: readonly BridgeLine[]
  /** Shows a list. Default `OptionPills`. */
  Pills?: React.ComponentType<{ session: ClarificationSession; question: AskedQuestion }>
}

/** What was typed and said at one place of a chat, with each list's pills under its question. It is no live region. */
export function BridgeLines({ session, lines, Pills = OptionPills, ...props }: BridgeLinesProps) {
  if (!lines.length) return null
  return (
    <div data-clarify="transcript" {...props}>
      {lines.flatMap(({ key, from, text, question }) => [
        text && (
          <p key={key} data-line={from}>
            {text}
          </p>
        ),
        question && <Pills key={`pills ${question.id}`} session={session} question={question} />,
      ])}
    </div>
  )
}
