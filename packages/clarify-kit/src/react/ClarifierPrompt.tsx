import { forwardRef, Fragment, useState, type CSSProperties, type HTMLAttributes, type ReactNode } from 'react'
import type { Prompt, SessionState } from '../session/types'
import { dataAttributes, renderPart } from './part'

/** All other props go to the prompt's element. */
export interface ClarifierPromptProps extends Omit<HTMLAttributes<HTMLElement>, 'children'> {
  /** From `useClarificationSession`. */
  session: SessionState
  /** Whether it is a live region. Pass false inside a transcript that is already a `role="log"`. Default true. */
  announce?: boolean
  /** Makes the child element the prompt, in place of a `div`. */
  asChild?: boolean
  /** A function that renders the prompt yourself. With `asChild`, an element or a function that returns one. */
  children?: ReactNode | ((prompt: Prompt | null) => ReactNode)
}

const unseen: CSSProperties = { position: 'absolute', width: 1, height: 1, overflow: 'hidden', clipPath: 'inset(50%)' }

/** What the kit says now, in a polite live region. Keep it mounted: it is empty while there is nothing to say. */
export const ClarifierPrompt = /* @__PURE__ */ forwardRef<HTMLElement, ClarifierPromptProps>(function ClarifierPrompt(
  { session: { prompt, question, status, pending }, announce = true, ...props },
  ref,
) {
  // Each prompt gets new DOM nodes, so that the same words are announced again.
  const id = question?.id
  const [turn, setTurn] = useState({ prompt, id, count: 0, isNewList: true })
  if (turn.prompt !== prompt) setTurn({ prompt, id, count: turn.count + 1, isNewList: turn.id !== id })

  return renderPart(
    {
      ref: ref ?? undefined,
      ...(announce && { role: 'status', 'aria-live': 'polite' }),
      'data-clarify': 'prompt',
      'data-status': status,
      ...dataAttributes({ pending, empty: !prompt }),
    },
    props,
    prompt,
    (content) => (
      <Fragment key={turn.count}>
        {content ??
          (['lead', 'base', 'tail'] as const).map(
            (part) =>
              prompt?.[part] && (
                <span key={part} data-part={part}>
                  {`${prompt[part]} `}
                </span>
              ),
          )}
        {announce && prompt && turn.isNewList && question && (
          <span style={unseen}>
            {question.options.map(({ label, sublabel }) => ` ${label}${sublabel ? `, ${sublabel}` : ''}.`).join('')}
          </span>
        )}
      </Fragment>
    ),
  )
})
