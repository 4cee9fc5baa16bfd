import { vi } from 'vitest'
import { createBridge } from '../create'

/** No timer outlives a page. Clearing them also winds the fake clock back, so it is set again. */
export function closePage(msLater) {
  const then = Date.now() + msLater
  vi.clearAllTimers()
  vi.setSystemTime(then)
}

/** An agent that keeps its calls' results and what is saved with them, as a stored chat does. It needs fake timers. */
export function startAgent(calls, overrides = {}, config = {}) {
  const change = (id, changes) => (side.calls = side.calls.map((it) => (it.id === id ? { ...it, ...changes } : it)))
  const update = () => agent.bridge.update({ ...side }, { onApproval: (it) => agent.decisions.push(it), ...config })
  const side = {
    calls,
    takesCorrections: true,
    save: (id, saved) => change(id, { saved: JSON.parse(JSON.stringify(saved)) }),
    async deliver(delivery) {
      await Promise.resolve()
      if (agent.isOffline) throw new Error('offline')
      agent.deliveries.push(delivery)
      for (const [id, result] of Object.entries(delivery.results)) change(id, { result })
      const { text, memo } = delivery
      if (text) for (const { id, later = [] } of side.calls) change(id, { later: [...later, { text, memo }] })
      update()
    },
    ...overrides,
  }
  const agent = {
    bridge: createBridge(),
    side,
    deliveries: [],
    decisions: [],
    isOffline: false,
    settle: () => vi.advanceTimersByTimeAsync(1),
    listOf: (id) => agent.bridge.getView().questionsOf(id)[0],
    async update(changes) {
      Object.assign(side, changes)
      update()
      await agent.settle()
    },
    async types(...texts) {
      for (const text of texts) {
        await agent.bridge.send(text)
        await agent.settle()
      }
    },
    async reload(msLater = 0) {
      agent.bridge.pause()
      closePage(msLater)
      agent.bridge = createBridge()
      await agent.update({})
    },
  }
  update()
  return agent
}
