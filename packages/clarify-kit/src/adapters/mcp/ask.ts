import type { Question } from '../../question/types'
import { newId } from '../../session/questions'
import type { Answers, ClarificationStore } from '../../session/types'

/** An answer for each question, or what to tell the server instead. */
type Ending = Answers[string][] | 'decline' | 'cancel'

/** Waits for `answers`, a rejected list or the server's cancellation, and leaves none of the lists open. */
async function endOf(
  store: ClarificationStore,
  ids: string[],
  answers: Promise<Answers | null>,
  signal?: AbortSignal,
): Promise<Ending> {
  const isShown = () => ids.some((id) => id === store.getState().question?.id)
  let stop: (ending: 'decline' | 'cancel') => void
  const stopped = new Promise<'decline' | 'cancel'>((resolve) => (stop = resolve))
  const cancel = () => stop('cancel')
  // The server cannot be given the detail that the kit would now wait for.
  const unsubscribe = store.subscribe(({ status }) => status === 'refining' && isShown() && stop('decline'))
  signal?.addEventListener('abort', cancel)

  const ending = (await Promise.race([answers, stopped])) ?? 'cancel'
  unsubscribe()
  signal?.removeEventListener('abort', cancel)
  // An answer is final, so no list may take a correction. The turn's own callbacks have run by now.
  if (isShown() || !store.getState().question) store.getState().dismiss()
  return typeof ending === 'string' ? ending : ids.map((id) => ending[id]!)
}

/** One field is an ordinary list, so the host's `onSelect` runs and the rest of a reply is forwarded. */
export function askOne(store: ClarificationStore, question: Question, signal?: AbortSignal) {
  const id = newId()
  let unsubscribe: () => void
  const answers = new Promise<Answers | null>((resolve) => {
    unsubscribe = store.subscribe(({ settled }) => {
      const picked = settled.find((list) => list.id === id)?.selectedIds
      if (picked) resolve(picked.length ? { [id]: { optionIds: [...picked] } } : null)
    })
  })
  store.getState().ask({ ...question, id })
  return endOf(store, [id], answers, signal).finally(() => unsubscribe())
}

export function askSeveral(store: ClarificationStore, questions: Question[], signal?: AbortSignal) {
  const asked = questions.map((question) => ({ ...question, id: newId() }))
  const ids = asked.map(({ id }) => id)
  return endOf(store, ids, store.getState().askAll(asked), signal)
}
