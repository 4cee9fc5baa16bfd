import { fail } from '../question'
import { APPROVAL_LIFE_MS, decisionOf, toApproval } from './approvals'
import type { createPromises } from './promises'
import { areAlike, toAsked, toSeries } from './questions'
import { findPending, holdsSeries, setAside, show } from './queue'
import { loadedReader } from './reader'
import { reviewOf } from './review'
import { firstUnanswered, hasAnswers, withAnswers } from './series'
import { isOpen, settlementOf, type Series, type Settings, type State, type Waiting } from './state'
import type { AskedQuestion, SessionActions } from './types'

/** What asking needs of the store. */
interface Session {
  state: () => State
  currentSettings: () => Settings
  promises: ReturnType<typeof createPromises>
  load: (isFull: boolean) => Promise<void>
  replaceWith: (opened: (state: State, settings: Settings) => State) => void
  endLists: (ends: (question: AskedQuestion) => boolean, cause: 'dismissed') => unknown
  add: (text: '', options: { query: string }) => unknown
  /** Puts a list among those that wait their turn. */
  wait: (list: Waiting) => void
}

/** The three ways in which a host asks. */
export function createAsking(session: Session): Pick<SessionActions, 'ask' | 'askAll' | 'askApproval'> {
  const { state, currentSettings, promises, load, replaceWith, endLists, add, wait } = session

  /** Shows a list, unless it has to wait its turn. */
  function put(list: Waiting) {
    const { question, memory } = state()
    const isBlocked = isOpen(state()) ? question!.approval : memory.queue.some(({ series }) => !series)
    const isWaiting = memory.queue.some(({ question }) => question.id === list.question.id)
    const isUnderWay =
      memory.series && (memory.hostSpoke || hasAnswers(memory.series)) && question!.id !== list.question.id
    if (!isBlocked && !isWaiting && !list.question.approval)
      return replaceWith((state, settings) => show(isUnderWay ? setAside(state) : state, list, settings))
    wait(list)
  }

  const firstStepOf = (series: Series): Waiting => ({
    question: firstUnanswered(series) ?? reviewOf(series, currentSettings()),
    series,
  })

  function begin(series: Series, from: string | undefined) {
    const read = () => (from && loadedReader(true)?.inAdvance!(series, from, currentSettings())) || series
    put(firstStepOf(read()))
    if (!from) return
    // The option that it describes may be one that the server has not sent yet.
    const search = () => state().question?.cursor && add('', { query: from })
    if (loadedReader(true)) return void search()
    // Until the reader is there the first question shows. If the person gets to it first, their answer stands.
    function catchUp() {
      if (state().memory.series !== series) return
      replaceWith((state, settings) => show(state, firstStepOf(read()), settings))
      void search()
    }
    load(true).then(catchUp, () => {})
  }

  return {
    ask(question) {
      const asked = toAsked(question)
      const live = state().question?.id === asked.id ? state().question : findPending(state(), asked.id)
      if (settlementOf(state(), asked) || (live && (live.approval || areAlike(live, asked)))) return live ?? asked
      put({ question: asked, series: null })
      return asked
    },

    askAll(given, { review, from, answers, declinable } = {}) {
      const questions = toSeries(given)
      const series = withAnswers({ questions, answers: {}, declinable }, answers)
      series.review = hasAnswers(series) || (review ?? (currentSettings().review === false ? false : undefined))
      // The same ids again are a re-render, or a reload: they join the form that is under way, and reopen none.
      const isLive = holdsSeries(state(), series)
      const isTaken = questions.some((it) => settlementOf(state(), it) || findPending(state(), it.id)?.approval)
      if (!isLive && isTaken) return Promise.resolve(null)
      const promise = promises.ofSeries(series)
      if (!isLive) begin(series, from)
      return promise
    },

    askApproval(request) {
      const settings = currentSettings()
      const { signal, expiresAt } = request
      const asked = toApproval({ ...request, expiresAt: expiresAt ?? settings.time + APPROVAL_LIFE_MS }, settings)
      const { id } = asked
      const live = findPending(state(), id)
      if (
        live &&
        !(live.approval && live.details === asked.details && live.source === asked.source && live.text === asked.text)
      )
        fail(`the id "${id}" belongs to another request`)
      if (settlementOf(state(), asked)) return Promise.resolve(decisionOf({}))
      const withdraw = () => endLists((question) => question.id === id, 'dismissed')
      const promise = promises.ofApproval(id).finally(() => signal?.removeEventListener('abort', withdraw))
      signal?.addEventListener('abort', withdraw)
      if (!live) put({ question: asked, series: null })
      if (signal?.aborted) withdraw()
      return promise
    },
  }
}
