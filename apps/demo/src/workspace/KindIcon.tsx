import { Boxes, FileText, PanelsTopLeft, StickyNote } from 'lucide-react'
import type { Kind } from './types'

const ICONS = { doc: FileText, note: StickyNote, panel: PanelsTopLeft, workspace: Boxes }

export function KindIcon({ kind }: { kind: Kind }) {
  const Icon = ICONS[kind]
  return <Icon aria-hidden style={{ color: `var(--${kind})` }} />
}
