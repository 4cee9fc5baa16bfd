import type { KeyboardEvent } from 'react'

/** Moves between a group's pills on arrows, Home and End. Arrows wrap, and follow the writing direction. */
export function moveFocus(event: KeyboardEvent) {
  const pills = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-pill]')]
  const at = pills.indexOf(event.target as HTMLElement)
  // With Alt or Cmd, an arrow is the browser's Back or Forward.
  if (at < 0 || event.altKey || event.metaKey) return
  const right = getComputedStyle(event.currentTarget).direction === 'rtl' ? -1 : 1
  const to = { ArrowRight: at + right, ArrowLeft: at - right, ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[
    event.key
  ]
  if (to === undefined) return
  event.preventDefault()
  pills.at(to % pills.length)!.focus()
}
