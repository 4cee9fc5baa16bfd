import { focusComposer } from './focusComposer'

/** What stands under the last message: a busy sign, or why there is no answer and a way to ask again. */
export function Status({ isBusy, hasFailed, onRetry }: { isBusy: boolean; hasFailed?: boolean; onRetry?: () => void }) {
  if (isBusy) return <p className="busy">Answering…</p>

  function retry() {
    focusComposer()
    onRetry?.()
  }

  return (
    <>
      {/* An error's own message is written for developers, and may hold what the person should not see. */}
      {hasFailed && <p role="alert">The assistant could not answer. Nothing that you sent is lost.</p>}
      {onRetry && (
        <button className="again" type="button" onClick={retry}>
          Retry
        </button>
      )}
    </>
  )
}
