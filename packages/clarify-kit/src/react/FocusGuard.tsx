import * as React from 'react'
import { focusComposer, type FocusRef } from './composer'

interface FocusGuardProps {
  /** The key of the pill to guard. */
  pill?: string
  /** Or else the group, while it holds focus between two pages. */
  group?: FocusRef
  returnFocusRef?: FocusRef
}

function rescueFocus({ pill, group, returnFocusRef }: FocusGuardProps) {
  const focused = document.activeElement as HTMLElement | null
  const isLeaving = group ? focused === group.current : focused?.dataset.pill === pill
  if (!focused || !isLeaving) return
  const field = focusComposer(focused, returnFocusRef)
  // React is deaf to events while it changes the DOM, so the field's `onFocus` has missed this one.
  queueMicrotask(() => {
    if (field === document.activeElement) field?.dispatchEvent(new FocusEvent('focusin', { bubbles: true }))
  })
}

/** Takes focus off an element that is about to go. Render it before that element, so that React removes it first. */
export function FocusGuard({ pill, group, returnFocusRef }: FocusGuardProps) {
  // An insertion effect ends while the DOM is still whole.
  React.useInsertionEffect(() => () => rescueFocus({ pill, group, returnFocusRef }), [pill, group, returnFocusRef])
  return null
}
