import { createClarificationStore, interpret, type Locale } from 'clarify-kit/core'
import type { Case } from '../cases/format'
import { BOT_FRAMEWORK_MISSING, botFrameworkMatcher, hasBotFramework } from '../contenders/peers'
import { formatTable } from '../table'
import { formatRatio, formatTime, fresh, timeOf, verdict } from './timing'

type Reply = Pick<Case, 'input' | 'options'>

const BUDGET_MS = 2000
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
  const timeEach = async (read: (reply: Reply) => unknown) =>
    (await timeOf(
      () => fresh(replies),
      (batch) => batch.map(read),
      BUDGET_MS,
    )) / replies.length

  const onNewList = await timeEach(({ input, options }) => interpret(input, { options }, { locale }))
  const peer = hasBotFramework() ? await timeEach(botFrameworkMatcher(localeCode)) : undefined
  const inSession = await timeOf(
    () =>
      Promise.all(
        fresh(replies).map(async ({ input, options }) => ({ input, store: await preparedSession(options, locale) })),
      ),
    async (sessions) => {
      for (const { input, store } of sessions) await store.getState().reply(input)
    },
    BUDGET_MS / 2,
  )

  const rows = [
    ['`interpret`, on a list not seen before', formatTime(onNewList)],
    ...(peer ? [['Bot Framework `recognizeChoices`', formatTime(peer)]] : []),
    ['`reply`, a whole turn on a prepared list', formatTime(inSession / replies.length)],
  ]
  const comparison = peer
    ? `\`interpret\` is ${formatRatio(peer / onNewList)} as fast. ${verdict(`${TIMES_FASTER}× or more`, peer / onNewList >= TIMES_FASTER)}`
    : BOT_FRAMEWORK_MISSING
  return `${formatTable([`mean of ${replies.length} replies`, 'time'], rows)}\n\n${comparison}`
}
