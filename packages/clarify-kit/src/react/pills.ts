import type { ButtonHTMLAttributes } from 'react'
import type { Option } from '../interpret/types'
import type { AskedQuestion, Control, SessionState } from '../session/types'
import { dataAttributes } from './part'

/** One pill, for rendering it yourself. */
export interface Pill<T = unknown> {
  /** Its React key. */
  key: string
  /** The option's or the control's label. */
  label: string
  /** The option that it stands for, unless it is a control. */
  option?: Option<T>
  /** Which control it is, unless it is an option. */
  control?: Control['id']
  /** Picked, or ticked. */
  selected?: boolean
  /** The last reply fitted it, or it is being offered as "Did you mean…?". */
  suggested?: boolean
  /** The person refused it. It can still be picked. */
  rejected?: boolean
  /** The option is marked `disabled`. */
  disabled?: boolean
  /** Spread these on a `<button>`. They hold no handlers: the group listens for its pills. */
  props: ButtonHTMLAttributes<HTMLButtonElement>
}

/** What the function child of `<OptionPills>` receives. */
export interface PillList<T = unknown> {
  /** The list that is shown. */
  question: AskedQuestion<T>
  /** The options, then the controls. */
  pills: Pill<T>[]
  /** The list is over, and clicks do nothing. */
  spent: boolean
  /** A model call is out. The pills still work. */
  pending: boolean
}

/** A question as far as it has streamed in. */
export type StreamedQuestion<T> = Partial<Omit<AskedQuestion<T>, 'options'>> & {
  options?: readonly (Partial<Option<T>> | null | undefined)[]
}

const isComplete = <T>(question: StreamedQuestion<T> | null): question is AskedQuestion<T> =>
  question?.id != null &&
  Array.isArray(question.options) &&
  question.options.length > 0 &&
  question.options.every((option) => option?.id != null && option.label?.trim?.())

/** How `given` stands in the session, or nothing while it is incomplete. */
export function listPills<T>(session: SessionState<T>, given: StreamedQuestion<T> | null): PillList<T> | undefined {
  const current = given?.id === session.question?.id
  const question = current ? session.question : given
  if (!isComplete(question)) return

  const answered = session.status === 'selected'
  // Several picks are final; a single one can be corrected for a moment.
  const spent = !current || (answered && !!question.multiple)
  const chosen = current ? session : session.settled.findLast(({ id }) => id === question.id)
  const pill = (kind: string, id: string, attributes?: object) => {
    const key = `${question.id}:${kind}:${id}`
    return { key, props: { type: 'button' as const, 'data-pill': key, ...attributes } }
  }

  const pills: Pill<T>[] = question.options.map((option) => {
    const { id, label, disabled } = option
    const selected = !!chosen?.selectedIds.includes(id)
    const flags = {
      selected,
      suggested: !spent && session.suggestedIds.includes(id),
      rejected: !spent && session.rejectedIds.includes(id),
      disabled,
    }
    const attributes = {
      ...dataAttributes({ ...flags, spent }),
      ...(question.multiple ? { 'aria-pressed': selected } : selected && { 'aria-current': true }),
      // `disabled` would drop focus.
      'aria-disabled': spent || disabled || (answered && selected) || undefined,
      tabIndex: spent ? -1 : undefined,
    }
    return { label, option, ...flags, ...pill('option', id, attributes) }
  })
  for (const { id, label } of spent ? [] : session.controls) {
    pills.push({ label, control: id, ...pill('control', id, { 'data-control': id }) })
  }
  return { question, pills, spent, pending: !spent && session.pending }
}
