import { createContext } from 'react'

/** A call shows its lines only where the rest of the transcript does. Elsewhere the host has a `<ClarifierPrompt>`. */
export const ShowsLines = /* @__PURE__ */ createContext(false)
