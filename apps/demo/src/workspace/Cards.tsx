import styles from './Cards.module.css'
import { KindIcon } from './KindIcon'
import type { Item } from './types'

export function Cards({ items, onOpen }: { items: readonly Item[]; onOpen: (id: string) => void }) {
  return (
    <ul className={styles.cards}>
      {items.map(({ id, kind, title, topic, date, summary }) => (
        <li key={id}>
          <button onClick={() => onOpen(id)}>
            <KindIcon kind={kind} /> <strong>{title}</strong> <span>{date ? topic : summary}</span>
          </button>
        </li>
      ))}
    </ul>
  )
}
