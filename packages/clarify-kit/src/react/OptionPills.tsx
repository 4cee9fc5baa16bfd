import * as React from 'react'
import type { Control, SessionState } from '../session/types'
import { moveFocus, returnFocus } from './focus'
import { renderPart } from './part'
import { isComplete, listPills, type Pill, type StreamedQuestion } from './pills'
import type { ClarificationSession } from './useClarificationSession'

/** All other props go to the group's element. */
export interface OptionPillsProps<T = unknown> extends Omit<React.HTMLAttributes<HTMLElement>, 'children'> {
  /** From `useClarificationSession`. */
  session: ClarificationSession<T>
  /**
   * The list to show, as `ask` returned it; it is spent once the session has moved on. Default: the live list.
   * Nothing is rendered for `null`, or while it lacks its id or any option's id or label.
   */
  question?: StreamedQuestion<T> | null
  /** Where focus goes when a pill is picked or goes away. Default: the text field that last had it. */
  returnFocusRef?: React.RefObject<HTMLElement | null>
  /** Makes the child element the group, in place of a `div`. */
  asChild?: boolean
  /** A function that renders the pills yourself. With `asChild`, an element or a function that returns one. */
  children?: React.ReactNode | ((pills: Pill<T>[]) => React.ReactNode)
}

/** Takes focus off a pill that is about to go. An insertion effect ends while the DOM is still whole. */
const FocusGuard = ({ id, returnFocusRef }: { id: string } & Pick<OptionPillsProps, 'returnFocusRef'>) =>
  React.useInsertionEffect(() => () => returnFocus(id, returnFocusRef), [id, returnFocusRef]) as undefined

const renderPill = ({ key, option, props }: Pill) =>
  React.createElement(
    'button',
    { key, ...props },
    React.createElement('bdi', {}, option.label),
    ' ',
    option.sublabel && React.createElement('bdi', { 'data-sublabel': true }, option.sublabel),
  )

/** A list's options, then its controls, as buttons in a named group. */
export const OptionPills = /* @__PURE__ */ React.forwardRef<HTMLElement, OptionPillsProps>(
  ({ session, question = session.question, returnFocusRef, ...props }, ref) => {
    if (!isComplete(question)) return
    const spent = question.id !== session.question?.id || undefined
    const state: Partial<SessionState> = spent ? session.settled.find(({ id }) => id === question.id) || {} : session
    const pills = listPills(question, state, spent)

    return React.createElement(
      React.Fragment,
      {},
      // The guards come first, so React removes each before its pill.
      pills.map(({ key }) => React.createElement(FocusGuard, { key, id: key, returnFocusRef })),
      renderPart(
        {
          role: 'group',
          'aria-label': state.prompt?.base || question.text || question.options.map(({ label }) => label).join(', '),
          'data-clarify': 'pills',
          'data-pending': state.pending || undefined,
          'data-spent': spent,
          onKeyDown: moveFocus,
          onClick(event) {
            const pill = pills.find(
              ({ key }) => key === (event.target as Element).closest<HTMLElement>('[data-pill]')?.dataset.pill,
            )
            // The second half of a double click may land on the next list.
            if (!pill || pill.props['aria-disabled'] || event.detail > 1) return
            if (pill.props['data-control']) session.press(pill.option.id as Control['id'], question.id)
            else if (question.multiple) session.toggle(pill.option.id, question.id)
            else {
              returnFocus(pill.key, returnFocusRef)
              session.select(pill.option.id, question.id)
            }
          },
        },
        { ...props, ref },
        pills,
        (content) => content ?? pills.map(renderPill),
      ),
    )
  },
) as <T>(props: OptionPillsProps<T> & React.RefAttributes<HTMLElement>) => React.ReactElement | null
