import { json } from 'node:stream/consumers'
import { getHeapSnapshot } from 'node:v8'
import { createClarificationStore, type ClarificationStore, type Locale } from 'clarify-kit/core'
import type { Case } from '../cases/format'
import { formatTable } from '../table'
import { fresh, verdict } from './timing'

const FEW_TURNS = 1000
const MANY_TURNS = 100_000
/** The heap can move by this much on its own. Keeping one pointer for each turn would add 800 kB. */
const NOISE_KB = 50

/** Every other reply has a word never seen before, so that a cache without a bound shows as growth. */
async function converse(store: ClarificationStore, cases: Case[], from: number, to: number) {
  for (let turn = from; turn < to; turn++) {
    const { input, text, options } = cases[turn % cases.length] as Case
    const { status, ask, reply } = store.getState()
    if (status === 'idle' || turn % 4 !== 3) ask({ text, options: fresh(options) })
    await reply(turn % 2 ? `${input} ${turn.toString(36)}` : input)
  }
}

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } }
  nodes: number[]
}

/** The engine's own records, which grow and shrink as the optimiser gets to rare paths. */
const ENGINE_TYPES = ['code', 'hidden', 'object shape', 'native', 'synthetic']

/** The size of all live data. `heapUsed` would do it quicker, but moves by hundreds of kB on its own. */
async function heapKb() {
  const { snapshot, nodes } = (await json(getHeapSnapshot())) as HeapSnapshot
  const { node_fields: fields, node_types: types } = snapshot.meta
  const [typeAt, sizeAt] = [fields.indexOf('type'), fields.indexOf('self_size')]
  let bytes = 0
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (!ENGINE_TYPES.includes(types[0][nodes[node + typeAt]!]!)) bytes += nodes[node + sizeAt]!
  }
  return Math.round(bytes / 1000)
}

/** The heap of this process while one session runs on. */
export async function benchMemory(cases: Case[], locale: Locale): Promise<string> {
  // Another session goes first, so that what is set up on first use does not count as growth.
  await converse(createClarificationStore({ locale }), cases, MANY_TURNS, MANY_TURNS + 10_000)
  await heapKb()

  const store = createClarificationStore({ locale })
  await converse(store, cases, 0, FEW_TURNS)
  const early = await heapKb()
  await converse(store, cases, FEW_TURNS, MANY_TURNS)
  const late = await heapKb()
  // Used after the measurement, so that the session cannot be collected before it.
  store.getState().dismiss()

  const row = (turns: number, kb: number) => [turns.toLocaleString('en'), `${kb.toLocaleString('en')} kB`]
  return `${formatTable(['turns', 'live data on the heap'], [row(FEW_TURNS, early), row(MANY_TURNS, late)], 0)}

The change is ${late - early} kB. ${verdict(`no growth beyond noise (${NOISE_KB} kB)`, late - early <= NOISE_KB)}`
}
