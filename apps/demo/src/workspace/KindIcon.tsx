import { Boxes, FileText, PanelsTopLeft, Route, StickyNote } from 'lucide-react'
import type { Kind } from './types'

const ICONS = { doc: FileText, note: StickyNote, panel: PanelsTopLeft, workspace: Boxes, trip: Route }

export function KindIcon({ kind }: { kind: Kind }) {
  const Icon = ICONS[kind]
  return <Icon aria-hidden style={{ color: `var(--${kind})` }} />
}
