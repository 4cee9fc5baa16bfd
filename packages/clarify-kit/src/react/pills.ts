import type { ButtonHTMLAttributes } from 'react'
import type { Option } from '../question/types'
import type { AskedQuestion, Control } from '../session/types'
import { shownOptions, type ListState } from '../session/shown'

/** One pill, for rendering it yourself. */
export interface Pill<T = unknown> {
  /** Its React key. */
  key: string
  /** The option. A control has only an `id` and a `label`. */
  option: Option<T>
  /** Its number or letter, if the question has `markers`. */
  marker?: string
  /** The word to show on a default or a recommended option, unless its label has it already. */
  mark?: string
  /** If the option has a `description`, spread these on the element that shows it. */
  descriptionProps?: { id: string; 'aria-hidden': true; 'data-description': true }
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
    /** The option is marked `recommended`, or its label says so. */
    'data-recommended'?: true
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
  !!(
    question?.id &&
    (question.options?.[0] || question.input) &&
    question.options?.every?.((option) => option?.id != null && option.label)
  )

const flag = (isSet: boolean | undefined) => isSet || undefined

const keyOf = (question: AskedQuestion, control: Control['id'] | undefined, id: string) =>
  [question.id, control, id].join()

/** The options on screen, then the controls. `idPrefix` is unique on the page. */
export function listPills<T>(question: AskedQuestion<T>, state: ListState<T>, isSpent: boolean, idPrefix: string) {
  const selected = new Set(state.selectedIds)
  const suggested = new Set(state.suggestedIds)
  const rejected = new Set(state.rejectedIds)

  const options = shownOptions(question, state).map(({ option, marker, mark, isRecommended }, place): Pill<T> => {
    const key = keyOf(question, undefined, option.id)
    const isSelected = selected.has(option.id)
    const isSubmitted = state.status === 'selected' && (question.multiple || isSelected)
    const descriptionId = `${idPrefix}${place}`
    return {
      key,
      option,
      marker,
      mark,
      // Hidden, it stays out of the button's name, and `aria-describedby` still reads it.
      ...(option.description && {
        descriptionProps: { id: descriptionId, 'aria-hidden': true, 'data-description': true },
      }),
      props: {
        type: 'button',
        'data-pill': key,
        'data-selected': flag(isSelected),
        'data-suggested': flag(suggested.has(option.id)),
        'data-rejected': flag(rejected.has(option.id)),
        'data-recommended': flag(isRecommended),
        'data-disabled': flag(option.disabled),
        'data-spent': flag(isSpent),
        // Not `disabled`, which drops focus.
        'aria-disabled': flag(isSpent || option.disabled || isSubmitted),
        'aria-pressed': question.multiple ? isSelected : flag(isSelected),
        'aria-describedby': option.description ? descriptionId : undefined,
      },
    }
  })

  const controls = (state.controls ?? []).map((control): Pill<T> => {
    const key = keyOf(question, control.id, control.id)
    return { key, option: control, props: { type: 'button', 'data-pill': key, 'data-control': control.id } }
  })

  return [...options, ...controls]
}
