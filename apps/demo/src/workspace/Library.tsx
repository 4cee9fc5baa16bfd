import { Star } from 'lucide-react'
import { useStore } from 'zustand'
import type { App } from '../store'
import { KINDS, PLACES } from './items'
import { KindIcon } from './KindIcon'
import styles from './Library.module.css'
import { liveItems } from './state'

/** Every page, by kind. */
export function Library({ app }: { app: App }) {
  const workspace = useStore(app, (state) => state.workspace)
  return (
    <nav aria-label="Library" className={styles.library}>
      {KINDS.map((kind) => (
        <div key={kind}>
          <h2>{PLACES[kind]}</h2>
          <ul>
            {liveItems(workspace)
              .filter((item) => item.kind === kind)
              .map(({ id, title }) => (
                <li key={id}>
                  <button
                    aria-current={id === workspace.openId ? 'page' : undefined}
                    onClick={() => app.run({ verb: 'open', itemIds: [id] })}
                  >
                    <KindIcon kind={kind} /> <span>{title}</span>
                    {workspace.starredIds.includes(id) && <Star role="img" aria-label="starred" className="star" />}
                  </button>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </nav>
  )
}
