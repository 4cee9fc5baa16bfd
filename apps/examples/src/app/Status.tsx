/** What stands under the last message: a busy sign, or why there is no answer and a way to ask again. */
export function Status({ isBusy, error, onRetry }: { isBusy: boolean; error?: string; onRetry?: () => void }) {
  if (isBusy) return <p className="busy">Answering…</p>
  return (
    <>
      {error && <p role="alert">{error}</p>}
      {onRetry && (
        <button className="again" type="button" onClick={onRetry}>
          Retry
        </button>
      )}
    </>
  )
}
