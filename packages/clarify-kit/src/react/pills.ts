import type { ButtonHTMLAttributes } from 'react'
import type { Option } from '../interpret/types'
import type { AskedQuestion, Control, SessionState } from '../session/types'

/** One pill, for rendering it yourself. */
export interface Pill<T = unknown> {
  /** Its React key. */
  key: string
  /** The option. A control has only an `id` and a `label`. */
  option: Option<T>
  /** Spread these on a `<button>`. They hold no handlers: the group listens for its pills. */
  props: ButtonHTMLAttributes<HTMLButtonElement> & {
    /** Marks the element as this pill. */
    'data-pill': string
    /** Which control it is, unless it is an option. */
    'data-control'?: Control['id']
    /** Picked, or ticked. */
    'data-selected'?: true
    /** The last reply fitted it, or it is being offered as "Did you mean…?". */
    'data-suggested'?: true
    /** The person refused it. It can still be picked. */
    'data-rejected'?: true
    /** The option is marked `disabled`. */
    'data-disabled'?: true
    /** Its list is over. */
    'data-spent'?: true
  }
}

/** A question as far as it has streamed in. */
export type StreamedQuestion<T> = Partial<Omit<AskedQuestion<T>, 'options'>> & {
  options?: readonly (Partial<Option<T>> | null | undefined)[]
}

/** Whether it has its id, and options that all have their id and label. */
export const isComplete = <T>(question: StreamedQuestion<T> | null): question is AskedQuestion<T> =>
  !!(question?.id && question.options?.[0] && question.options.every?.((option) => option?.id != null && option.label))

/** The options, then the controls. `state` is the session for a live list, and what is left of it for a spent one. */
export const listPills = <T>(question: AskedQuestion<T>, state: Partial<SessionState<T>>, spent?: true) =>
  [...question.options, ...(state.controls ?? [])].map((option: Option<T>, index): Pill<T> => {
    const control = question.options[index] ? undefined : (option.id as Control['id'])
    const isIn = (ids?: readonly string[]) => (!control && ids?.includes(option.id)) || undefined
    const key = [question.id, control, option.id].join()
    const selected = isIn(state.selectedIds)
    return {
      key,
      option,
      props: {
        type: 'button',
        'data-pill': key,
        'data-control': control,
        'data-selected': selected,
        'data-suggested': isIn(state.suggestedIds),
        'data-rejected': isIn(state.rejectedIds),
        'data-disabled': option.disabled || undefined,
        'data-spent': spent,
        // Not `disabled`, which drops focus.
        'aria-disabled':
          spent || option.disabled || (state.status === 'selected' && (question.multiple || selected)) || undefined,
        'aria-pressed': question.multiple && !control ? !!selected : selected,
      },
    }
  })
