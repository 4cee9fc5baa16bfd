'use client'

import { usePathname } from 'next/navigation'

/** Says who answers on this page, and what to try. */
export function Hint({ modelName }: { modelName?: string }) {
  const page = usePathname()
  if (page === '/support') return <p>No model runs. Try “the blender from last week arrived damaged”, or “human”.</p>
  if (page === '/agent') {
    return <p>This agent is scripted: no model runs. Click, or type “Postgres with Drizzle” or “skip this one”.</p>
  }
  return (
    <p>
      {modelName ? `Model: ${modelName}.` : 'A scripted model answers; name a real one in .env.'} Ask to book a room,
      then click, or type “hmm”, “second”, “the one by the kitchen” or something else. “Cancel my booking” asks for your
      approval.
    </p>
  )
}
