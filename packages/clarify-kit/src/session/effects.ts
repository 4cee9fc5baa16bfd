import type { StoreApi } from 'zustand/vanilla'

type Step = () => unknown

/** Runs every step even if one throws, and then throws the first error, so that it reaches the host. */
function runAll(steps: Step[]) {
  const errors: unknown[] = []
  for (const step of steps) {
    try {
      step()
    } catch (error) {
      errors.push(error)
    }
  }
  if (errors.length) throw errors[0]
}

/** `change` runs at once. Its `effects` wait for those of earlier turns, so a callback that acts reorders nothing. */
export function createEffects() {
  let running: Step[] | undefined
  return (change: Step, effects: Step[]) => {
    if (running) {
      running.push(...effects)
      return void change()
    }
    try {
      runAll((running = [change, ...effects]))
    } finally {
      running = undefined
    }
  }
}

/** Makes every subscriber hear of a change, also those after one that throws. Zustand alone stops at that one. */
export function isolateSubscribers<T>(store: StoreApi<T>) {
  const listeners = new Set<(state: T, previous: T) => void>()
  store.subscribe((_, previous) => runAll([...listeners].map((listener) => () => listener(store.getState(), previous))))
  store.subscribe = (listener) => {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }
}
