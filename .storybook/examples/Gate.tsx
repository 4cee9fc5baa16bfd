import { useEffect, useState } from 'react'
import { reflect, type Reflection } from 'clarify-kit/core'

export function Gate() {
  const [previousTurn, setPreviousTurn] = useState('')
  const [query, setQuery] = useState('open it')
  const [reflection, setReflection] = useState<Reflection>()

  useEffect(() => {
    reflect(query, { previousTurn }).then(setReflection)
  }, [query, previousTurn])

  return (
    <>
      <label>
        Previous turn
        <input placeholder="None" value={previousTurn} onChange={(event) => setPreviousTurn(event.target.value)} />
      </label>
      <label>
        Query
        <input value={query} onChange={(event) => setQuery(event.target.value)} />
      </label>
      {reflection && (
        <dl>
          <dt>decision</dt>
          <dd>{reflection.decision}</dd>
          <dt>clarificationQuestion</dt>
          <dd>{reflection.clarificationQuestion ?? 'null'}</dd>
          <dt>reasoning</dt>
          <dd>{reflection.reasoning}</dd>
          <dt>confidence</dt>
          <dd>{reflection.confidence}</dd>
          <dt>queryType</dt>
          <dd>{reflection.queryType}</dd>
          <dt>isFollowup</dt>
          <dd>{String(reflection.isFollowup)}</dd>
        </dl>
      )}
    </>
  )
}
