import { createClarificationStore, interpret, type Locale, type Question } from 'clarify-kit/core'
import type { Case } from '../cases/format'
import { BOT_FRAMEWORK_MISSING, botFrameworkMatcher, hasBotFramework } from '../contenders/peers'
import { formatTable } from '../table'
import { formatRatio, formatTime, fresh, timeAll, timerOf, verdict } from './timing'

type Reply = Pick<Case, 'input' | 'text' | 'options'>

const ROUND_MS = 400
const TIMES_FASTER = 4

/** A session that has read one reply, so that work put off until the first is done too. */
export async function preparedSession(question: Question, locale?: Locale) {
  const store = createClarificationStore({ locale })
  store.getState().ask(question)
  await store.getState().reply('xyzzy')
  return store
}

/** The target is for `interpret`, which does the peer's job. A session also keeps state and words a prompt. */
export function compareSpeeds({ kit, firstTurn, peer }: Record<'kit' | 'firstTurn' | 'peer', number>): string {
  const judgement = verdict(`${TIMES_FASTER}× or more`, peer / kit >= TIMES_FASTER)
  return `\`interpret\` is ${formatRatio(peer / kit)} as fast. ${judgement}
\`ask\` and \`reply\` together are ${formatRatio(peer / firstTurn)} as fast.`
}

/** The mean time of a reply over all the cases, beside Bot Framework's. */
export async function benchReplies(cases: Case[], locale: Locale, localeCode: string): Promise<string> {
  const replies = cases.map(({ input, text, options }) => ({ input, text, options }))
  const reading = (read: (reply: Reply) => unknown) =>
    timerOf(
      () => fresh(replies),
      (batch) => batch.map(read),
      ROUND_MS,
    )
  const withSession = async ({ input, text, options }: Reply) => ({
    input,
    store: await preparedSession({ text, options }, locale),
  })
  const row = (name: string, time: number) => [name, formatTime(time / replies.length)]

  const timers = {
    kit: reading(({ input, text, options }) => interpret(input, { text, options }, { locale })),
    firstTurn: timerOf(
      () => fresh(replies).map((reply) => ({ ...reply, store: createClarificationStore({ locale }) })),
      async (sessions) => {
        for (const { input, text, options, store } of sessions) {
          store.getState().ask({ text, options })
          await store.getState().reply(input)
        }
      },
      ROUND_MS / 2,
    ),
    session: timerOf(
      () => Promise.all(fresh(replies).map(withSession)),
      async (sessions) => {
        for (const { input, store } of sessions) await store.getState().reply(input)
      },
      ROUND_MS / 2,
    ),
  }
  const { kit, firstTurn, session, peer } = hasBotFramework()
    ? await timeAll({ ...timers, peer: reading(botFrameworkMatcher(localeCode)) })
    : { ...(await timeAll(timers)), peer: undefined }

  const table = formatTable(
    [`mean of ${replies.length} replies`, 'time'],
    [
      row('`interpret`, on a list not seen before', kit),
      ...(peer ? [row('Bot Framework `recognizeChoices`', peer)] : []),
      row('`ask` and `reply`, on a list not seen before', firstTurn),
      row('`reply`, a whole turn on a prepared list', session),
    ],
  )
  if (!peer) return `${table}\n\n${BOT_FRAMEWORK_MISSING}`
  return `${table}\n\n${compareSpeeds({ kit, firstTurn, peer })}`
}
