import type { RefObject } from 'react'

export type FocusRef = RefObject<HTMLElement | null>

const TEXT_FIELD = ':read-write'

// A fact about the page, so all lists share it.
let lastTextField: HTMLElement | undefined

function rememberTextField({ target }: Event) {
  if (target instanceof HTMLElement && target.matches(TEXT_FIELD)) lastTextField = target
}

/** From now on, remembers which text field last had focus. Added again, the same listener is not doubled. */
export function watchTextFields() {
  // React Native has no document.
  if (typeof document !== 'undefined') document.addEventListener('focusout', rememberTextField)
}

function nearestTextField(from: Element) {
  for (let parent = from.parentElement; parent; parent = parent.parentElement) {
    const field = parent.querySelector<HTMLElement>(TEXT_FIELD)
    if (field) return field
  }
}

/** Hands focus to the first that takes it: `ref`, the last text field, the one nearest to `from`. Returns that one. */
export function focusComposer(from: Element, ref?: FocusRef) {
  const before = document.activeElement
  for (const field of [ref?.current, lastTextField, nearestTextField(from)]) {
    field?.focus()
    // A wrapper may pass focus on to a field inside it.
    if (document.activeElement !== before || field === before) return document.activeElement
  }
}
