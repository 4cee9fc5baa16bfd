import { createBridge } from 'clarify-kit/bridge'
import { createClarificationStore, interpret, type Option } from 'clarify-kit/core'
import { formatTable } from '../table'
import { LIST_REPLIES, LONG_REPLY_UNITS, longReply, optionsOf } from './inputs'
import { preparedSession } from './replies'
import { formatRatio, formatTime, fresh, timeAll, timerOf, verdict } from './timing'

/** "About ten times" for ten times the input. A quadratic cost would show as a hundred. */
const MOST_GROWTH = 12

const reading = (input: string, options: Option[]) =>
  timerOf(
    () => fresh({ options }),
    (question) => interpret(input, question),
  )

interface Growth {
  name: string
  small: number
  large: number
}

const cellsOf = ({ name, small, large }: Growth) => [
  name,
  formatTime(small),
  formatTime(large),
  formatRatio(large / small),
]

function judge(growths: Growth[]) {
  const worst = Math.max(...growths.map(({ small, large }) => large / small))
  return `The most growth is ${formatRatio(worst)}. ${verdict(`about 10× (${MOST_GROWTH}×) or less`, worst <= MOST_GROWTH)}`
}

/** Ten times the options, and what a session saves by preparing them once. */
export async function benchListSize(): Promise<string> {
  const [few, many] = [optionsOf(100), optionsOf(1000)]
  const growths = []
  for (const [name, input] of Object.entries(LIST_REPLIES)) {
    const prepared = timerOf(
      () => preparedSession({ options: fresh(many) }),
      (store) => store.getState().reply(input),
      5,
    )
    growths.push({ name, ...(await timeAll({ small: reading(input, few), large: reading(input, many), prepared })) })
  }
  const header = ['reply', '100 options', '1,000 options', 'growth', '1,000, in a session']
  const rows = growths.map((growth) => [...cellsOf(growth), formatTime(growth.prepared)])
  return `${formatTable(header, rows)}\n\n${judge(growths)}`
}

/** Ten times the reply's length, up to the longest that is read. */
export async function benchReplyLength(): Promise<string> {
  // A short list, so that preparing it does not hide the cost of the reply.
  const options = optionsOf(3)
  const growths = []
  for (const [name, unit] of Object.entries(LONG_REPLY_UNITS)) {
    const [small, large] = [reading(longReply(unit, 200), options), reading(longReply(unit, 2000), options)]
    growths.push({ name, ...(await timeAll({ small, large })) })
  }
  const header = ['reply made of', '200 characters', '2,000 characters', 'growth']
  const { largest } = await timeAll({
    largest: reading(longReply(LONG_REPLY_UNITS['near misses'], 2000), optionsOf(1000)),
  })
  return `${formatTable(header, growths.map(cellsOf))}

${judge(growths)}
At both limits, 2,000 characters of near misses on 1,000 options take ${formatTime(largest)}.`
}

/** The lines at every call and message of a chat, as one render asks for them. */
function rendering(count: number) {
  const options = optionsOf(3)
  const ids = Array.from({ length: count }, (_, at) => [`call ${at}`, `message ${at}`] as const)
  const calls = ids.map(([id, after], at) => {
    const asked = { at: 2 * at + 1, from: 'kit', text: 'Which one?', questionId: `${id}#0` }
    const lines = [asked, { at: 2 * at + 2, from: 'person', text: 'hmm', after }]
    return { id, questions: [{ options }], result: { status: 'picked', options: [options[0]] }, saved: { lines } }
  })
  const bridge = createBridge()
  bridge.update({ calls, messageIds: ids.map(([, id]) => id), deliver() {} })
  bridge.pause()
  return timerOf(
    () => bridge.store,
    (store) => {
      // After any change the view is made anew.
      store.setState({ transcript: [] })
      return ids.flat().map(bridge.getView().linesAt)
    },
  )
}

/** A whole `askAll`, each question answered by typing. */
const answering = (count: number) =>
  timerOf(
    () => Array.from({ length: count }, (_, at) => ({ header: `Topic${at}`, options: fresh(optionsOf(3)) })),
    async (questions) => {
      const { askAll, reply, press } = createClarificationStore().getState()
      const answers = askAll(questions)
      for (let left = count; left > 0; left--) await reply('the second one')
      press('done')
      return answers
    },
  )

/** Ten times the calls of a chat, and ten times the questions of an `askAll`. */
export async function benchConversations(): Promise<string> {
  const growths = [
    { name: '`linesAt`, 50 and 500 calls', ...(await timeAll({ small: rendering(50), large: rendering(500) })) },
    { name: '`askAll`, 5 and 50 questions', ...(await timeAll({ small: answering(5), large: answering(50) })) },
  ]
  return `${formatTable(['work', 'small', 'large', 'growth'], growths.map(cellsOf))}\n\n${judge(growths)}`
}
