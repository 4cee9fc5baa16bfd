import * as React from 'react'

/** About as long as it takes to see that the screen has changed, and to hold a click back. */
const FRESH_MS = 500

/** Whether this has only just come on screen, so that a click on it was meant for something else. */
export function useIsFresh(id: string | undefined) {
  const [seenId, setSeenId] = React.useState<string>()
  React.useEffect(() => {
    const timer = setTimeout(setSeenId, FRESH_MS, id)
    return () => clearTimeout(timer)
  }, [id])
  return id !== undefined && id !== seenId
}
