import { RotateCcw } from 'lucide-react'
import { useRef } from 'react'
import { useStore } from 'zustand'
import type { OnDevice, OnDeviceState } from './on-device'
import { PARAPHRASES } from './paraphrases'
import styles from './SimilaritySwitch.module.css'

function noteFor(state: OnDeviceState) {
  const [{ request, reply }] = PARAPHRASES
  switch (state.status) {
    case 'off':
      return 'Downloads a model (about 30 MB) to run on this device.'
    case 'loading':
      return state.percent < 100 ? 'Downloading the model. You can keep chatting.' : 'Starting the model…'
    case 'ready':
      return `Ready. Try “${request}”, then “${reply}”.`
    case 'failed':
      return `The model could not be loaded from ${state.source}. Check your connection. The chat works without it.`
  }
}

export function SimilaritySwitch({ onDevice }: { onDevice: OnDevice }) {
  const state = useStore(onDevice)
  const toggle = useRef<HTMLInputElement>(null)
  const isOn = state.status === 'loading' || state.status === 'ready'

  function retry() {
    // This button is about to go.
    toggle.current?.focus()
    void onDevice.turnOn()
  }

  return (
    <div className={styles.setting} data-status={state.status}>
      <label>
        Understand paraphrases
        <input
          ref={toggle}
          type="checkbox"
          role="switch"
          // Firefox would restore it after a reload, with no model behind it.
          autoComplete="off"
          aria-describedby="similarity-note"
          checked={isOn}
          onChange={isOn ? onDevice.turnOff : onDevice.turnOn}
        />
      </label>
      <p id="similarity-note" aria-live="polite">
        {noteFor(state)}
      </p>
      {state.status === 'loading' && (
        <progress aria-label="Loading the model" max={100} value={state.percent < 100 ? state.percent : undefined} />
      )}
      {state.status === 'failed' && (
        <div className={styles.failure}>
          <details>
            <summary>What went wrong</summary>
            {state.cause}
          </details>
          <button className="quiet-button" onClick={retry}>
            <RotateCcw aria-hidden /> Try again
          </button>
        </div>
      )}
    </div>
  )
}
