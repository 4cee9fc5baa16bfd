import { useState, type MouseEvent, type ReactNode } from 'react'
import type { Scheme } from './scheme'

interface StageProps {
  scheme: Scheme
  view: string
  /** What styles the example: the kit's theme, Tailwind, or nothing. */
  look: 'theme' | 'tailwind' | 'none'
  width?: number
  children: ReactNode
}

/** After a pick the kit focuses the page's last text field, which on a docs page may be that of another example. */
function keepFocusInside({ currentTarget: card, target, isTrusted }: MouseEvent) {
  const pill = (target as Element).closest<HTMLElement>('[data-pill]')
  if (!pill || !isTrusted) return
  const top = scrollY
  requestAnimationFrame(() => {
    if (card.contains(document.activeElement)) return
    const own = card.querySelector<HTMLElement>('form input') ?? pill
    own.focus({ preventScroll: true })
    scrollTo({ top })
  })
}

/** The card that an example stands in. Restart mounts the example anew, without its story's replies. */
export function Stage({ scheme, view, look, width, children }: StageProps) {
  const [take, setTake] = useState(0)
  return (
    <div className="stage" data-scheme={scheme} data-view={view}>
      <div style={{ maxWidth: width }}>
        <div key={take} className="example" data-look={look} onClickCapture={keepFocusInside}>
          {children}
        </div>
        <button className="restart" onClick={() => setTake(take + 1)}>
          Restart
        </button>
      </div>
    </div>
  )
}
