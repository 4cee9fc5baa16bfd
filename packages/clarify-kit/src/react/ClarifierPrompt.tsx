import * as React from 'react'
import type { Prompt, SessionState } from '../session/types'
import { renderPart } from './part'
import { useAnnouncement } from './useAnnouncement'

/** All other props go to the prompt's element. */
export interface ClarifierPromptProps extends Omit<React.HTMLAttributes<HTMLElement>, 'children'> {
  /** From `useClarificationSession`. */
  session: SessionState
  /** Whether it is a live region. Pass false inside a transcript that is already a `role="log"`. Default true. */
  announce?: boolean
  /** Makes the child element the prompt, in place of a `div`. */
  asChild?: boolean
  /** A function that renders the prompt yourself. With `asChild`, an element or a function that returns one. */
  children?: React.ReactNode | ((prompt: Prompt | null) => React.ReactNode)
}

const PARTS = ['lead', 'base', 'tail'] as const

/** Heard but not seen, with or without the theme. */
const UNSEEN: React.CSSProperties = { position: 'fixed', scale: '0' }

const renderWords = (prompt: Prompt) =>
  PARTS.filter((part) => prompt[part]).map((part) => (
    <span key={part} data-part={part}>
      {prompt[part]}{' '}
    </span>
  ))

/** What the kit says now, in a polite live region. Keep it mounted: it is empty while there is nothing to say. */
export const ClarifierPrompt = /* @__PURE__ */ React.forwardRef<HTMLElement, ClarifierPromptProps>(
  function ClarifierPrompt({ session, announce = true, ...props }, ref) {
    const { prompt } = session
    const { turn, labels } = useAnnouncement(session)

    return renderPart(
      { ...(announce && { role: 'status', 'aria-live': 'polite' }), 'data-clarify': 'prompt' },
      { ...props, ref },
      prompt,
      (content) => (
        // Each prompt gets new DOM nodes, so that the same words are announced again.
        <React.Fragment key={turn}>
          {content ?? (prompt && renderWords(prompt))}
          {announce && labels && <span style={UNSEEN}>{labels}</span>}
        </React.Fragment>
      ),
    )
  },
)
