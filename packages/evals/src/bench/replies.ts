import { createClarificationStore, interpret, type Locale } from 'clarify-kit/core'
import type { Case } from '../cases/format'
import { BOT_FRAMEWORK_MISSING, botFrameworkMatcher, hasBotFramework } from '../contenders/peers'
import { formatTable } from '../table'
import { formatRatio, formatTime, fresh, timeAll, timerOf, verdict } from './timing'

type Reply = Pick<Case, 'input' | 'options'>

const ROUND_MS = 400
const TIMES_FASTER = 5

/** A session that has read one reply, so that work put off until the first is done too. */
export async function preparedSession(options: Case['options'], locale?: Locale) {
  const store = createClarificationStore({ locale })
  store.getState().ask({ options })
  await store.getState().reply('xyzzy')
  return store
}

/** The mean time of a reply over all the cases, beside Bot Framework's. */
export async function benchReplies(cases: Case[], locale: Locale, localeCode: string): Promise<string> {
  const replies = cases.map(({ input, options }) => ({ input, options }))
  const reading = (read: (reply: Reply) => unknown) =>
    timerOf(
      () => fresh(replies),
      (batch) => batch.map(read),
      ROUND_MS,
    )
  const withSession = async ({ input, options }: Reply) => ({ input, store: await preparedSession(options, locale) })
  const row = (name: string, time: number) => [name, formatTime(time / replies.length)]

  const timers = {
    kit: reading(({ input, options }) => interpret(input, { options }, { locale })),
    session: timerOf(
      () => Promise.all(fresh(replies).map(withSession)),
      async (sessions) => {
        for (const { input, store } of sessions) await store.getState().reply(input)
      },
      ROUND_MS / 2,
    ),
  }
  const { kit, session, peer } = hasBotFramework()
    ? await timeAll({ ...timers, peer: reading(botFrameworkMatcher(localeCode)) })
    : { ...(await timeAll(timers)), peer: undefined }

  const table = formatTable(
    [`mean of ${replies.length} replies`, 'time'],
    [
      row('`interpret`, on a list not seen before', kit),
      ...(peer ? [row('Bot Framework `recognizeChoices`', peer)] : []),
      row('`reply`, a whole turn on a prepared list', session),
    ],
  )
  if (!peer) return `${table}\n\n${BOT_FRAMEWORK_MISSING}`
  const judgement = verdict(`${TIMES_FASTER}× or more`, peer / kit >= TIMES_FASTER)
  return `${table}\n\n\`interpret\` is ${formatRatio(peer / kit)} as fast. ${judgement}`
}
