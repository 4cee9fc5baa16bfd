import type { ClarificationStore } from 'clarify-kit'
import { createStore } from 'zustand'
import type { Fallback } from '../model'
import type { Action } from '../workspace/state'

export type OnDeviceState =
  | { status: 'off' }
  | { status: 'loading'; percent: number }
  | { status: 'ready' }
  | { status: 'failed'; source: string; cause: string }

/** What the inspector says while the model on the device stands in for any other. */
export const ON_DEVICE_FALLBACK: Fallback = {
  enabled: true,
  detail: 'An embedding model on this device suggests an option, and never picks.',
}

/** Enough for a slow phone to embed the 48 trips. */
const REPLY_TIMEOUT_MS = 10_000

/** How long a download may stand still. The runtime reports no progress, so all of it must come in this time. */
const STALL_MS = 60_000

/** The embedding model's life in the page. While it is ready, it is the session's resolver. */
export function createOnDevice(session: ClarificationStore<Action>, modelsUrl?: string) {
  const store = createStore<OnDeviceState>(() => ({ status: 'off' }))
  let current: AbortController | undefined

  function turnOff() {
    current?.abort()
    store.setState({ status: 'off' }, true)
  }

  async function turnOn() {
    current?.abort()
    const attempt = (current = new AbortController())
    const { signal } = attempt
    const show = (state: OnDeviceState) => signal.aborted || store.setState(state, true)
    let stall: ReturnType<typeof setTimeout> | undefined

    function giveUp(cause: string) {
      show({ status: 'failed', source: modelsUrl ?? 'huggingface.co', cause })
      attempt.abort()
    }

    function onProgress(percent: number) {
      show({ status: 'loading', percent })
      clearTimeout(stall)
      stall = setTimeout(giveUp, STALL_MS, 'The download stood still for a minute.')
    }

    onProgress(0)
    try {
      // Imported here, so that a visitor who leaves the switch alone downloads none of it.
      const { loadResolver } = await import('./load-resolver')
      const resolver = await loadResolver({ modelsUrl, onProgress, signal })
      const disconnect = session.connect(() => ({ resolver, resolverTimeoutMs: REPLY_TIMEOUT_MS }))
      signal.addEventListener('abort', disconnect)
      show({ status: 'ready' })
    } catch (error) {
      giveUp(error instanceof Error ? error.message : String(error))
    } finally {
      clearTimeout(stall)
    }
  }

  return { ...store, turnOn, turnOff }
}

export type OnDevice = ReturnType<typeof createOnDevice>
