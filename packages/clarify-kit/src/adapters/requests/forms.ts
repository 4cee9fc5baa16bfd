import type { Question } from '../../question/types'
import type { Answers, ClarificationStore } from '../../session/types'

// Questions for an agent or a server that waits for their answers, and may withdraw them.

/** The answers by question id, or why there are none: the person rejected a list, or it ended in any other way. */
type Ending = Answers | 'decline' | 'cancel'

const queues = new WeakMap<ClarificationStore, Promise<unknown>>()

/** Waits for the earlier forms in `store`, then for answers, a rejected list or `signal`. It leaves no list open. */
function inTurn(store: ClarificationStore, ids: string[], ask: () => Promise<Answers | null>, signal?: AbortSignal) {
  const isShown = () => ids.some((id) => id === store.getState().question?.id)

  async function run(): Promise<Ending> {
    if (signal?.aborted) return 'cancel'
    const answers = ask()
    let stop: (ending: 'decline' | 'cancel') => void
    const stopped = new Promise<'decline' | 'cancel'>((resolve) => (stop = resolve))
    const cancel = () => stop('cancel')
    // The asker cannot be given the detail that the kit would now wait for.
    const unsubscribe = store.subscribe(({ status }) => status === 'refining' && isShown() && stop('decline'))
    signal?.addEventListener('abort', cancel)

    const ending = (await Promise.race([answers, stopped])) ?? 'cancel'
    unsubscribe()
    signal?.removeEventListener('abort', cancel)
    // An answer is final, so no list may take a correction. The turn's own callbacks have run by now.
    if (isShown() || !store.getState().question) store.getState().dismiss()
    // It may have been set aside for an approval.
    else if (ending === 'cancel') store.forget(ids)
    return ending
  }

  const turn = (queues.get(store) ?? Promise.resolve()).then(run, run)
  queues.set(store, turn)
  return turn
}

/** As an ordinary list, so the host's `onSelect` runs and the rest of a reply is forwarded. */
export function askOne(store: ClarificationStore, question: Question & { id: string }, signal?: AbortSignal) {
  const { id } = question
  const ask = () =>
    new Promise<Answers | null>((resolve) => {
      const unsubscribe = store.subscribe(({ settled }) => {
        const picked = settled.find((list) => list.id === id)?.selectedIds
        if (!picked) return
        unsubscribe()
        resolve(picked.length ? { [id]: { optionIds: [...picked] } } : null)
      })
      store.getState().ask(question)
    })
  return inTurn(store, [id], ask, signal)
}

export function askSeveral(store: ClarificationStore, questions: (Question & { id: string })[], signal?: AbortSignal) {
  const ids = questions.map(({ id }) => id)
  return inTurn(store, ids, () => store.getState().askAll(questions), signal)
}
