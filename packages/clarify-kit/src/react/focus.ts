import type { KeyboardEvent, RefObject } from 'react'

/** A fact about the page, not about a session, and never written on a server. */
let lastTextField: HTMLElement | undefined

/** A `focusout` listener that remembers which text field last had focus. */
export function rememberTextField(event: Event) {
  if ((event.target as Element).matches(':read-write')) lastTextField = event.target as HTMLElement
}

/** If the pill `key` has focus, hands it to the first that takes it: `ref`, the last text field, the nearest one. */
export function returnFocus(key: string, ref?: RefObject<HTMLElement | null>) {
  const pill = document.activeElement as HTMLElement | null
  if (pill?.dataset.pill !== key) return
  for (const field of [
    ref?.current,
    lastTextField,
    pill.closest(':has(:read-write)')?.querySelector<HTMLElement>(':read-write'),
  ])
    if (pill === document.activeElement) field?.focus()
}

/** Moves between a group's pills on arrows, Home and End. Arrows wrap, and follow the writing direction. */
export function moveFocus(event: KeyboardEvent) {
  const pills = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-pill]')]
  const at = pills.indexOf(event.target as HTMLElement)
  const right = (event.target as Element).matches(':dir(rtl)') ? -1 : 1
  const to = { ArrowRight: at + right, ArrowLeft: at - right, ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[
    event.key
  ]
  // With Alt or Cmd, an arrow is the browser's Back or Forward.
  if (at < 0 || to == null || event.altKey || event.metaKey) return
  event.preventDefault()
  pills.at(to % pills.length)!.focus()
}
