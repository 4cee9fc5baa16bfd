import * as React from 'react'
import type { Prompt, SessionState } from '../session/types'
import { renderPart } from './part'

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

type Turn = [prompt?: Prompt | null, listId?: string, previousListId?: string, count?: number]

/** What the kit says now, in a polite live region. Keep it mounted: it is empty while there is nothing to say. */
export const ClarifierPrompt = /* @__PURE__ */ React.forwardRef<HTMLElement, ClarifierPromptProps>(
  ({ session: { prompt, question }, announce = true, ...props }, ref) => {
    const [[said, listId, previousListId, count = 0], setTurn] = React.useState<Turn>([])
    if (said !== prompt) setTurn([prompt, question?.id, listId, count + 1])
    const newLabels =
      announce && prompt && listId !== previousListId && question?.options.map(({ label }) => label).join(', ')

    return renderPart(
      { ...(announce && { role: 'status', 'aria-live': 'polite' }), 'data-clarify': 'prompt' },
      { ...props, ref },
      prompt,
      (content) =>
        React.createElement(
          React.Fragment,
          // Each prompt gets new DOM nodes, so that the same words are announced again.
          { key: count },
          content ??
            (['lead', 'base', 'tail'] as const).map(
              (key) => prompt?.[key] && React.createElement('span', { key, 'data-part': key }, prompt[key], ' '),
            ),
          // Heard but not seen, with or without the theme.
          newLabels && React.createElement('span', { style: { position: 'fixed', scale: '0' } }, newLabels),
        ),
    )
  },
)
