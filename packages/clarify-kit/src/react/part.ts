import { cloneElement, createElement, type HTMLAttributes, type ReactElement, type ReactNode } from 'react'

type Props = Record<string, unknown>
type Handler = (event: { defaultPrevented: boolean }) => void

/** `{ spent: true }` as `{ 'data-spent': '' }`. What is false is left out. */
export const dataAttributes = (flags: Record<string, boolean | undefined>) =>
  Object.fromEntries(Object.entries(flags).map(([name, on]) => [`data-${name}`, on ? '' : undefined]))

/** The host's props win, but classes and styles add up, and its handler runs before ours and can cancel it. */
function merge(ours: Props, hosts: Props) {
  const merged = { ...ours }
  for (const name in hosts) {
    const [our, host] = [ours[name], hosts[name]]
    if (!our || !host) merged[name] = host ?? our
    else if (name === 'className') merged[name] = `${our} ${host}`
    else if (name === 'style') merged[name] = { ...our, ...host }
    else if (/^on/.test(name)) {
      merged[name] = ((event) => {
        ;(host as Handler)(event)
        if (!event.defaultPrevented) (our as Handler)(event)
      }) as Handler
    } else merged[name] = host
  }
  return merged
}

/** A part's one DOM node: a `div`, or with `asChild` the host's element. `fill` gets the host's content, if any. */
export function renderPart<State>(
  ours: HTMLAttributes<HTMLElement> & Props,
  { asChild, children, ...hosts }: { asChild?: boolean; children?: ReactNode | ((state: State) => ReactNode) } & Props,
  state: State,
  fill: (content: ReactNode) => ReactNode,
) {
  const given = typeof children === 'function' ? children(state) : children
  const element = (asChild ? given : createElement('div', null, given)) as ReactElement<{ children?: ReactNode }>
  return cloneElement(element, merge(merge(ours, hosts), element.props), fill(element.props.children))
}
