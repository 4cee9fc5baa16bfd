/** A fact about the page, not about a session, and never written on a server. */
let lastTextField: HTMLElement | undefined

/** Remembers the text field that last had focus, until the result is called. */
export function watchTextFields() {
  const remember = ({ target }: Event) => {
    const field = target as HTMLInputElement
    if (field.selectionStart != null || field.isContentEditable) lastTextField = field
  }
  document.addEventListener('focusout', remember)
  return () => document.removeEventListener('focusout', remember)
}

/** If `pill` has focus, hands it to the first that takes it: `composer`, the last text field, the nearest one. */
export function returnFocus(pill: HTMLElement, composer?: HTMLElement | null) {
  const offer = (field?: HTMLElement | null) =>
    (pill.getRootNode() as Document).activeElement === pill && field?.focus()
  offer(composer)
  offer(lastTextField)
  for (let around: HTMLElement | null = pill; around; around = around.parentElement) {
    offer(around.querySelector<HTMLElement>(':read-write'))
  }
}

/** The pill that an arrow, Home or End leads to from `pill`. Arrows wrap, and follow the writing direction. */
export function pillAfterKey(key: string, pill: HTMLElement, group: HTMLElement) {
  const pills = [...group.querySelectorAll<HTMLElement>('[data-pill]')]
  const at = pills.indexOf(pill)
  const right = group.matches(':dir(rtl)') ? -1 : 1
  const to = { ArrowRight: at + right, ArrowLeft: at - right, ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[
    key
  ]
  return at < 0 || to === undefined ? undefined : pills.at(to % pills.length)
}
