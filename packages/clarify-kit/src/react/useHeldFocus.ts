import * as React from 'react'
import type { Control } from '../session/types'
import { focusComposer, type FocusRef } from './composer'

const FIRST_OPTION = '[data-pill]:not([data-control], [aria-disabled])'

/**
 * For each control that changes what the group shows, where focus goes if it is gone afterwards. At either end of the
 * pages that is the opposite control, since one Enter too many must not pick an option.
 */
const SUCCESSORS: Partial<Record<Control['id'], string>> = {
  more: '[data-control=previous]',
  previous: '[data-control=more]',
  all: FIRST_OPTION,
  back: FIRST_OPTION,
}

/** Keeps focus in a group while its pills are exchanged: the group itself holds it until the new ones are there. */
export function useHeldFocus(returnFocusRef?: FocusRef) {
  const holder = React.useRef<HTMLElement | null>(null)
  const [held, setHeld] = React.useState<{ control: Control['id']; hadTabIndex: boolean }>()

  // After a click this runs before the paint, and unlike a layout effect it draws no warning on a React 18 server.
  React.useEffect(() => {
    const group = holder.current
    if (!group || !held) return
    holder.current = null
    if (group === document.activeElement) {
      const find = (selector: string) => group.querySelector<HTMLElement>(selector)
      const pill = find(`[data-control=${held.control}]`) ?? find(SUCCESSORS[held.control]!) ?? find(FIRST_OPTION)
      if (pill) pill.focus()
      else focusComposer(group, returnFocusRef)
    }
    if (!held.hadTabIndex) group.removeAttribute('tabindex')
  }, [held, returnFocusRef])

  /** Call it just before a control is pressed. */
  function hold(group: HTMLElement, control: Control['id']) {
    if (!SUCCESSORS[control] || !group.contains(document.activeElement)) return
    const hadTabIndex = group.hasAttribute('tabindex')
    if (!hadTabIndex) group.setAttribute('tabindex', '-1')
    group.focus({ preventScroll: true })
    holder.current = group
    setHeld({ control, hadTabIndex })
  }

  return { holder, hold }
}
