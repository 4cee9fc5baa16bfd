import { ChevronRight, House, Star } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { useStore } from 'zustand'
import type { App } from '../store'
import { Cards } from './Cards'
import { itemById, itemsById, KINDS, PLACES } from './items'
import { KindIcon } from './KindIcon'
import styles from './PageView.module.css'
import { Recent } from './Recent'
import { liveItems } from './state'
import type { Section } from './types'

/** The open page, or else the home page. */
export function PageView({ app }: { app: App }) {
  const workspace = useStore(app, (state) => state.workspace)
  const item = itemById(workspace.openId)
  const starred = workspace.starredIds.includes(item?.id ?? '')
  const scroller = useRef<HTMLDivElement>(null)
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => void scroller.current?.scrollTo({ top: 0 }), [item])

  const open = (itemId: string) => app.run({ verb: 'open', itemIds: [itemId] })
  const cards = (ids: readonly string[]) => (
    <Cards
      items={itemsById(ids).filter(({ id }) => !workspace.trashedIds.includes(id))}
      onOpen={(id) => {
        // The card goes away with its page.
        heading.current?.focus()
        open(id)
      }}
    />
  )
  const home = KINDS.map((kind) => ({
    heading: PLACES[kind],
    links: liveItems(workspace).flatMap((other) => (other.kind === kind ? other.id : [])),
  }))

  return (
    <div className={styles.view}>
      <div className={styles.bar}>
        <button className="quiet-button" onClick={() => item && app.run({ verb: 'close', itemIds: [item.id] })}>
          <House aria-hidden /> Home
        </button>
        {item && (
          <>
            <ChevronRight aria-hidden /> {PLACES[item.kind]} <ChevronRight aria-hidden /> <strong>{item.title}</strong>
            <button
              className="quiet-button"
              aria-label="Star"
              aria-pressed={starred}
              onClick={() => app.run({ verb: starred ? 'unstar' : 'star', itemIds: [item.id] })}
            >
              <Star aria-hidden className={starred ? 'star' : undefined} />
            </button>
          </>
        )}
      </div>
      <div ref={scroller} className={styles.scroller}>
        <Recent ids={workspace.recentIds} onOpen={open} />
        <article className={styles.page}>
          <header>
            <h2 ref={heading} tabIndex={-1}>
              {item?.title ?? 'Trail app'}
            </h2>
            {item && (
              <span className={styles.tag}>
                <KindIcon kind={item.kind} /> {item.topic}
              </span>
            )}
            <p>{item?.summary ?? 'Everything the team has written. Browse it here, or ask the assistant.'}</p>
            {item && workspace.shares[item.id] && <p>Shared with {workspace.shares[item.id]}.</p>}
          </header>
          {(item?.sections ?? home).map((section) => (
            <Part key={section.heading} section={section} cards={cards} />
          ))}
        </article>
      </div>
    </div>
  )
}

function Part({ section, cards }: { section: Section; cards: (ids: readonly string[]) => ReactNode }) {
  const { heading, text, points, facts, links } = section
  return (
    <section>
      <h3>{heading}</h3>
      {text && <p>{text}</p>}
      {points && (
        <ul className={styles.points}>
          {points.map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ul>
      )}
      {facts && (
        <dl className={styles.facts}>
          {Object.entries(facts).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {links && cards(links)}
    </section>
  )
}
