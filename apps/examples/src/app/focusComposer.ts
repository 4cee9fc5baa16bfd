/** For a button that goes away when it is pressed, which would drop focus to the page. */
export const focusComposer = () => document.querySelector<HTMLElement>('.composer :read-write')?.focus()
