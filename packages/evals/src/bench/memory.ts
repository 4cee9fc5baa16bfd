import { setImmediate } from 'node:timers/promises'
import { createClarificationStore, type ClarificationStore, type Locale } from 'clarify-kit/core'
import type { Case } from '../cases/format'
import { formatTable } from '../table'
import { fresh, verdict } from './timing'

const FEW_TURNS = 1000
const MANY_TURNS = 100_000
/** The heap moves by this much on its own. Keeping one pointer for each turn would add 800 kB. */
const NOISE_KB = 200

/** Every other reply has a word never seen before, so that a cache without a bound shows as growth. */
async function converse(store: ClarificationStore, cases: Case[], from: number, to: number) {
  for (let turn = from; turn < to; turn++) {
    const { input, options } = cases[turn % cases.length] as Case
    const { status, ask, reply } = store.getState()
    if (status === 'idle' || turn % 4 !== 3) ask({ options: fresh(options) })
    await reply(turn % 2 ? `${input} ${turn.toString(36)}` : input)
  }
}

async function heapKb() {
  for (let pass = 0; pass < 3; pass++) {
    await setImmediate()
    if (!globalThis.gc) throw new Error('Run Node with --expose-gc.')
    globalThis.gc()
  }
  return Math.round(process.memoryUsage().heapUsed / 1000)
}

/** The heap of this process while one session runs on. */
export async function benchMemory(cases: Case[], locale: Locale): Promise<string> {
  // Compiled code lives on the heap too, so another session gets it compiled first.
  await converse(createClarificationStore({ locale }), cases, MANY_TURNS, MANY_TURNS + 30_000)

  const store = createClarificationStore({ locale })
  await converse(store, cases, 0, FEW_TURNS)
  const early = await heapKb()
  await converse(store, cases, FEW_TURNS, MANY_TURNS)
  const late = await heapKb()
  // Used after the measurement, so that the session cannot be collected before it.
  store.getState().dismiss()

  const row = (turns: number, kb: number) => [turns.toLocaleString('en'), `${kb.toLocaleString('en')} kB`]
  return `${formatTable(['turns', 'heap of the process'], [row(FEW_TURNS, early), row(MANY_TURNS, late)], 0)}

The change is ${late - early} kB. ${verdict(`no growth beyond noise (${NOISE_KB} kB)`, late - early <= NOISE_KB)}`
}
