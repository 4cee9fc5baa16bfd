import * as React from 'react'

type Props = Record<string, unknown>
type Handler = (event: React.SyntheticEvent) => void

/** Lays the host's props over ours. Classes add up, and the host's handler runs first and can cancel ours. */
function merge(props: Props, hostProps: Props) {
  for (const name in hostProps) {
    const ours = props[name]
    const hosts = hostProps[name]
    props[name] =
      name === 'className' && ours && hosts
        ? ours + ' ' + hosts
        : ours && /^on/.test(name)
          ? (event: React.SyntheticEvent) => {
              ;(hosts as Handler | undefined)?.(event)
              if (!event.defaultPrevented) (ours as Handler)(event)
            }
          : (hosts ?? ours)
  }
  return props
}

/** A part's one DOM node: a `div`, or with `asChild` the host's element. `fill` gets the host's content, if any. */
export function renderPart<State>(
  props: React.HTMLAttributes<HTMLElement> & Props,
  {
    asChild,
    children,
    ...hostProps
  }: { asChild?: boolean; children?: React.ReactNode | ((state: State) => React.ReactNode) } & Props,
  state: State,
  fill: (content: React.ReactNode) => React.ReactNode,
) {
  const given = typeof children === 'function' ? children(state) : children
  const element = (asChild ? given : <div>{given}</div>) as React.ReactElement<{
    children?: React.ReactNode
  }>
  return React.cloneElement(element, merge(merge(props, hostProps), element.props), fill(element.props.children))
}
