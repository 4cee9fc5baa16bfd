import type { Shown } from '../protocol/shown'
import { clip, sizeOf } from './clip'

type Offered = Shown & { id: string }

// Sizes are in characters of JSON.
const ALL_OPTIONS = 48_000
const ALL_IDS = 7000

/** Room for each text, from generous to the least. A long list loses its descriptions first. */
const ROOMS = [
  { label: 300, sublabel: 300, description: 600 },
  { label: 200, sublabel: 200, description: 100 },
  { label: 100, sublabel: 100 },
  { label: 100 },
  { label: 50 },
]
const LEAST_ROOM = { label: 24 }

/** A model answers by index, so it must not see an id that looks like another index. */
const isPlain = (id: string, index: number) => id.length <= 80 && (!/^\d+$/.test(id) || id === String(index))

/** What a model sees of the options. The ids are there for a host's own `Model`, which may answer with one. */
export function fitOptions(options: readonly Offered[]) {
  const ids = options.map(({ id }) => id)
  const keepsIds = ids.every(isPlain) && ids.join('').length <= ALL_IDS
  const within = (room: { label: number; sublabel?: number; description?: number }) =>
    options.map(({ id, label, sublabel, description }, index) => ({
      index,
      id: keepsIds ? id : `o${index}`,
      label: clip(label, room.label),
      sublabel: room.sublabel === undefined ? undefined : clip(sublabel, room.sublabel),
      description: room.description === undefined ? undefined : clip(description, room.description),
    }))

  for (const room of ROOMS) {
    const fitted = within(room)
    if (sizeOf(fitted) <= ALL_OPTIONS) return fitted
  }
  return within(LEAST_ROOM)
}
