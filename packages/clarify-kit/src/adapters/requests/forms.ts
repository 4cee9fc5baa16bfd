import type { FormOptions } from '../../session/form-types'
import type { Answers, AskedQuestion, ClarificationStore } from '../../session/types'

// Questions for an agent or a server that waits for their answers, and may withdraw them.

/** The answers by question id, or why there are none: the person declined, or it ended in any other way. */
type Ending = Answers | 'decline' | 'cancel'

const queues = new WeakMap<ClarificationStore, Promise<unknown>>()

async function untilEnded(
  store: ClarificationStore,
  questions: AskedQuestion[],
  options: FormOptions,
  signal?: AbortSignal,
) {
  if (signal?.aborted) return 'cancel'
  const [{ id, allowOther }, ...others] = questions as [AskedQuestion]
  const answers = store.getState().askAll(questions, options)
  const withdraw = () => store.forget([id])
  let isDeclined = false
  const unsubscribe = store.onTurn(({ outcome, settlements }) => {
    if (outcome?.rule === 'declined' && settlements.some(({ question }) => question.id === id)) isDeclined = true
    // The asker cannot be given the detail that the kit would now wait for.
    const { status, question } = store.getState()
    if (status !== 'refining' || question!.id !== id || allowOther || others.length) return
    isDeclined = true
    withdraw()
  })
  signal?.addEventListener('abort', withdraw)
  if (signal?.aborted) withdraw()

  const given = await answers
  unsubscribe()
  signal?.removeEventListener('abort', withdraw)
  return given ?? (isDeclined ? 'decline' : 'cancel')
}

/** Waits for the earlier forms in `store`, then for answers, a refusal or `signal`. It leaves no list open. */
export function askForm(
  store: ClarificationStore,
  questions: AskedQuestion[],
  options: FormOptions,
  signal?: AbortSignal,
) {
  const run = (): Promise<Ending> => untilEnded(store, questions, options, signal)
  const turn = (queues.get(store) ?? Promise.resolve()).then(run, run)
  queues.set(store, turn)
  return turn
}
