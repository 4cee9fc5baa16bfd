import * as React from 'react'
import type { Option } from '../question/types'
import type { AskedQuestion } from '../session/types'
import { renderAnswer } from './answers'
import { moveFocus } from './arrows'
import { focusComposer } from './composer'
import { FocusGuard } from './FocusGuard'
import { renderPart } from './part'
import { PillButton } from './PillButton'
import { isComplete, listPills, type Pill, type StreamedQuestion } from './pills'
import { Preview } from './Preview'
import { Request } from './Request'
import type { ListState } from '../session/shown'
import type { ClarificationSession } from './useClarificationSession'
import { useHeldFocus } from './useHeldFocus'
import { useIsFresh } from './useIsFresh'

/** All other props go to the group's element. */
export interface OptionPillsProps<T = unknown> extends Omit<React.HTMLAttributes<HTMLElement>, 'children'> {
  /** From `useClarificationSession`. */
  session: ClarificationSession<T>
  /**
   * The list to show, as `ask` returned it; it is spent once the session has moved on. Default: the live list,
   * or the one that a new topic has just ended.
   * Nothing is rendered for `null`, or while it lacks its id or any option's id or label.
   */
  question?: StreamedQuestion<T> | null
  /** An icon or an avatar for an option's pill. It is hidden from screen readers. */
  renderIcon?: (option: Option<T>) => React.ReactNode
  /** Where focus goes when a pill is picked or goes away. Default: the text field that last had it. */
  returnFocusRef?: React.RefObject<HTMLElement | null>
  /** Makes the child element the group, in place of a `div`. */
  asChild?: boolean
  /** A function that renders the pills yourself. With `asChild`, an element or a function that returns one. */
  children?: React.ReactNode | ((pills: Pill<T>[]) => React.ReactNode)
}

function stateOf(question: AskedQuestion, session: ClarificationSession): ListState {
  if (question.id === session.question?.id) return session
  const selectedIds = session.settled.find(({ id }) => id === question.id)?.selectedIds
  const spent = { captions: session.captions, selectedIds }
  if (question.id === session.leftQuestion?.id) return { captions: session.captions, question, status: 'asking' }
  if (question.id === session.amending?.question.id) {
    return { ...spent, question, status: 'selected', suggestedIds: [session.amending.optionId] }
  }
  return session.correctableIds.includes(question.id) ? { ...spent, question, status: 'selected' } : spent
}

function nameOf({ header, text }: AskedQuestion, { prompt }: ListState, pills: Pill[]) {
  const labels = pills.filter(({ props }) => !props['data-control']).map(({ option }) => option.label)
  const name = prompt?.base || text || labels.join(', ')
  return header ? `${header}: ${name}` : name
}

const turnsPage = ({ props }: Pill) => props['data-control'] === 'more' || props['data-control'] === 'previous'

/** A list's options, then its controls, as buttons in a named group. */
export const OptionPills = /* @__PURE__ */ React.forwardRef<HTMLElement, OptionPillsProps>(function OptionPills(
  {
    session,
    question = session.amending?.question ?? session.question ?? session.leftQuestion,
    renderIcon,
    returnFocusRef,
    ...props
  },
  ref,
) {
  const idPrefix = React.useId()
  const { holder, hold } = useHeldFocus(returnFocusRef)
  const lastClicked = React.useRef<string>(undefined)
  const [pointedKey, point] = React.useState<string>()
  const isFresh = useIsFresh(question?.approval && `${question.id} ${question.details}`)
  if (!isComplete(question)) return

  const state = stateOf(question, session)
  const isSpent = !state.question || (!!question.final && state.status === 'selected')
  const pills = listPills(question, state, isSpent, idPrefix)
  for (const { option, props } of pills) if (isFresh && option.role?.startsWith('allow')) props['aria-disabled'] = true

  const buttonAt = (target: EventTarget) => (target as Element).closest<HTMLElement>('[data-pill]')
  const pillOf = (button: HTMLElement | null) => pills.find(({ key }) => key === button?.dataset.pill)

  const onPoint = ({ target }: React.SyntheticEvent) => {
    const pill = pillOf(buttonAt(target))
    if (pill) point(pill.option.preview && pill.key)
  }
  const onLeave = () => point(undefined)
  const previewed = pills.find(({ key }) => key === pointedKey) ?? pills.find(({ props }) => props['data-suggested'])
  const previews = isSpent ? [] : pills.flatMap(({ option }) => option.preview ?? [])

  const onClick = ({ target, currentTarget: group, detail: clickCount }: React.MouseEvent<HTMLElement>) => {
    const button = buttonAt(target)
    const pill = pillOf(button)
    if (!button || !pill || pill.props['aria-disabled']) return
    // The second half of a double click may land on the next list or page. Only leafing quickly is meant.
    if (clickCount > 1 && !(turnsPage(pill) && lastClicked.current === pill.key)) return
    lastClicked.current = pill.key

    const control = pill.props['data-control']
    if (control) {
      if (control === 'other') focusComposer(button, returnFocusRef)
      else hold(group, control)
      session.press(control, question.id)
    } else if (question.multiple) {
      session.toggle(pill.option.id, question.id)
    } else {
      if (button === document.activeElement) focusComposer(button, returnFocusRef)
      session.select(pill.option.id, question.id)
    }
  }

  const renderPill = (pill: Pill) => (
    <PillButton key={pill.key} pill={pill} icon={!pill.props['data-control'] && renderIcon?.(pill.option)} />
  )

  return (
    <>
      <FocusGuard group={holder} returnFocusRef={returnFocusRef} />
      {pills.map(({ key }) => (
        <FocusGuard key={key} pill={key} returnFocusRef={returnFocusRef} />
      ))}
      {renderPart(
        {
          role: 'group',
          'aria-label': nameOf(question, state, pills),
          'data-clarify': 'pills',
          'data-approval': question.approval && true,
          'data-review': question.review,
          'data-described': pills.some(({ option }) => option.description) || undefined,
          'data-pending': state.pending || undefined,
          'aria-busy': state.pending || undefined,
          'data-spent': isSpent || undefined,
          onKeyDown: moveFocus,
          onClick,
          onFocus: onPoint,
          onPointerOver: onPoint,
          onBlur: onLeave,
          onPointerLeave: onLeave,
        },
        { ...props, ref },
        pills,
        (content) => (
          <>
            <Request {...question} />
            {content ?? (
              <>
                {pills.map(renderPill)}
                {previews.length > 0 && <Preview all={previews} shown={previewed?.option.preview} />}
                {!question.review && state.answers?.map(renderAnswer)}
              </>
            )}
          </>
        ),
      )}
    </>
  )
}) as <T>(props: OptionPillsProps<T> & React.RefAttributes<HTMLElement>) => React.ReactElement | null
