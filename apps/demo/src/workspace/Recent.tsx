import { History } from 'lucide-react'
import { itemsById, nameOf } from './items'
import { KindIcon } from './KindIcon'
import styles from './Recent.module.css'

/** The widget that the chat knows as the scope `active`. */
export function Recent({ ids, onOpen }: { ids: readonly string[]; onOpen: (id: string) => void }) {
  return (
    <section aria-labelledby="recent" className={styles.recent}>
      <h2 id="recent">
        <History aria-hidden /> Recent
      </h2>
      <p>In the chat, add “from active” to look only here.</p>
      <ul>
        {itemsById(ids).map((item) => (
          <li key={item.id}>
            <button onClick={() => onOpen(item.id)}>
              <KindIcon kind={item.kind} /> {nameOf(item)}
            </button>
          </li>
        ))}
      </ul>
    </section>
  )
}
