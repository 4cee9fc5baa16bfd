import {
  Component,
  forwardRef,
  useRef,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
  type RefAttributes,
  type RefObject,
} from 'react'
import { pillAfterKey, returnFocus } from './focus'
import { dataAttributes, renderPart } from './part'
import { listPills, type PillList, type StreamedQuestion } from './pills'
import type { ClarificationSession } from './useClarificationSession'

/** All other props go to the group's element. */
export interface OptionPillsProps<T = unknown> extends Omit<HTMLAttributes<HTMLElement>, 'children'> {
  /** From `useClarificationSession`. */
  session: ClarificationSession<T>
  /**
   * The list to show, as `ask` returned it; it is spent once the session has moved on. Default: the live list.
   * Nothing is rendered for `null`, or while it lacks its id or any option's id or label.
   */
  question?: StreamedQuestion<T> | null
  /** Where focus goes when a pill is used or goes away. Default: the text field that last had it. */
  returnFocusRef?: RefObject<HTMLElement | null>
  /** Makes the child element the group, in place of a `div`. */
  asChild?: boolean
  /** A function that renders the pills yourself. With `asChild`, an element or a function that returns one. */
  children?: ReactNode | ((list: PillList<T>) => ReactNode)
}

/** Unlike an effect, this runs while the DOM is still whole and draws no warning from React 18 on a server. */
class BeforeRemoval extends Component<{ run: () => void }> {
  override componentWillUnmount() {
    this.props.run()
  }
  override render() {
    return null
  }
}

/** A list's options, then its controls, as buttons in a named group. */
export const OptionPills = /* @__PURE__ */ forwardRef<HTMLElement, OptionPillsProps>(function OptionPills(
  { session, question: given = session.question, returnFocusRef, ...props },
  ref,
) {
  const lastFocused = useRef<HTMLElement>(null) as { current: HTMLElement | null }
  const list = listPills(session, given)
  if (!list) return null
  const { question, pills, spent, pending } = list

  const release = (key: string) => {
    const element = lastFocused.current
    if (element?.dataset.pill === key) returnFocus(element, returnFocusRef?.current)
  }

  const group = renderPart(
    {
      ref: ref ?? undefined,
      role: 'group',
      'aria-label':
        (!spent && session.status !== 'selected' && session.prompt?.base) ||
        question.text ||
        question.options.map(({ label }) => label).join(', '),
      'data-clarify': 'pills',
      ...dataAttributes({ spent, pending }),
      onFocus(event) {
        lastFocused.current = event.target
      },
      onClick(event) {
        const key = (event.target as HTMLElement).closest<HTMLElement>('[data-pill]')?.dataset.pill
        const pill = pills.find((pill) => pill.key === key)
        // The second half of a double click may land on the next list.
        if (!pill || pill.props['aria-disabled'] || event.detail > 1) return
        if (pill.control) session.press(pill.control, question.id)
        else if (question.multiple) session.toggle(pill.option!.id, question.id)
        else {
          release(pill.key)
          session.select(pill.option!.id, question.id)
        }
      },
      onKeyDown(event) {
        const next = pillAfterKey(event.key, event.target as HTMLElement, event.currentTarget)
        if (!next || event.altKey || event.ctrlKey || event.metaKey) return
        event.preventDefault()
        next.focus()
      },
    },
    props,
    list,
    (content) =>
      content ??
      pills.map(({ key, label, option, props }) => (
        <button key={key} {...props}>
          <bdi>{label}</bdi> {option?.sublabel && <bdi data-sublabel="">{option.sublabel}</bdi>}
        </button>
      )),
  )

  // These come first, so that focus has left a pill by the time React removes it.
  return (
    <>
      {pills.map(({ key }) => (
        <BeforeRemoval key={key} run={() => release(key)} />
      ))}
      {group}
    </>
  )
}) as <T>(props: OptionPillsProps<T> & RefAttributes<HTMLElement>) => ReactElement | null
