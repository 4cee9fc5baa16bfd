import { loadedReader, needsFullReader } from './reader'
import type { Settings, State } from './state'
import { pass, type Turn } from './turn'
import type { Outcome } from './types'

/** How long text waits for the reader to load. With no list on screen it is hardly ever the kit's. */
const PATIENCE_MS = { list: 10_000, noList: 500 }

/** Typed text on its way to a turn. With no text, it asks the host's server for more options. */
export interface Reply {
  text: string
  /** Its place in the transcript. */
  at: number
  /** What was on screen when it was typed. */
  seen: State
  /** The screen changed too shortly before it for the person to have looked. */
  isSudden: boolean
  questionId?: string
  /** With no text, what to search for in place of the next page. */
  query?: string
  resolve: (outcome: Outcome) => void
  reject: (error: unknown) => void
}

interface Session {
  loadReader: () => Promise<void>
  state: () => State
  settings: () => Settings
  commit: (turn: Turn, reply: Reply, settings: Settings) => Outcome
  /** Shows a reply that has to wait. */
  hold: (reply: Reply) => void
  /** Ends a reply that something else has overtaken. `byRules` is none if it was never read. */
  supersede: (reply: Reply, byRules?: Turn) => Outcome
}

function finish({ resolve, reject }: Reply, step: () => Outcome) {
  try {
    resolve(step())
  } catch (error) {
    reject(error)
  }
}

/** Takes replies in the order in which they were typed, though one may wait for the reader or for a model. */
export function createReplies(session: Session) {
  const queue: Reply[] = []
  let consulting: { reply: Reply; byRules: Turn; call: AbortController } | undefined
  let isReading = false

  const readerForNow = () => loadedReader(needsFullReader(session.state()))

  const commit = (reply: Reply, turn: Turn, settings = session.settings()) =>
    finish(reply, () => session.commit(turn, reply, settings))

  function hold(reply: Reply) {
    try {
      session.hold(reply)
    } catch (error) {
      // A subscriber's error reaches the host once the reply has had its turn.
      reply.resolve = () => reply.reject(error)
    }
  }

  function endCall(end: (reply: Reply, byRules: Turn) => void) {
    if (!consulting) return
    const { reply, byRules, call } = consulting
    consulting = undefined
    call.abort()
    end(reply, byRules)
  }

  function read(reply: Reply) {
    const reader = readerForNow()
    if (!reader) return commit(reply, pass('not-read'))
    const [state, settings] = [session.state(), session.settings()]
    const byRules = reader.read(reply, state, settings)
    if (!reader.canConsult(byRules, settings)) return commit(reply, byRules, settings)

    const own = (consulting = { reply, byRules, call: new AbortController() })
    hold(reply)
    void reader.consult(byRules, reply.text, state, settings, own.call.signal).then((turn) => {
      if (consulting !== own) return
      consulting = undefined
      commit(reply, turn)
    })
  }

  function readQueue() {
    if (isReading) return
    isReading = true
    while (queue.length) {
      // A second reply ends the wait for the model, and the rules alone settle the first.
      endCall(commit)
      const reply = queue.shift()
      if (!reply) break
      try {
        read(reply)
      } catch (error) {
        // The host's `scopes` or `context` threw. The text is still the host's.
        reply.reject(error)
        commit(reply, pass('not-read'))
      }
    }
    isReading = false
  }

  function readOnceLoaded(reply: Reply) {
    if (readerForNow()) return readQueue()
    const waitsForList = queue.some(({ seen }) => seen.question)
    const stopWaiting = () => {
      clearTimeout(timer)
      if (queue.includes(reply)) readQueue()
    }
    const timer = setTimeout(stopWaiting, PATIENCE_MS[waitsForList ? 'list' : 'noList'])
    session.loadReader().then(stopWaiting, stopWaiting)
  }

  const supersede = (reply: Reply, byRules?: Turn) => finish(reply, () => session.supersede(reply, byRules))

  return {
    isWaiting: () => !!consulting || queue.length > 0,

    add(reply: Reply, after?: Promise<void>) {
      queue.push(reply)
      if (after || consulting || isReading || !readerForNow()) hold(reply)
      if (after) void after.then(() => readOnceLoaded(reply))
      else readOnceLoaded(reply)
    },

    abortCall: () => endCall(supersede),

    /** Something else has happened, so whatever waits was about another state of things. */
    interrupt() {
      const unread = queue.splice(0)
      endCall(supersede)
      for (const reply of unread) supersede(reply)
    },
  }
}
