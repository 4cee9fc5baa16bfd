import { describe, expect, test, vi } from 'vitest'
import { panels, rooms } from '../reader/testing/read'
import { de } from '../locales/de'
import { es } from '../locales/es'
import { chatShowing } from './testing/chat'

const environments = ['staging', 'production']
const meals = ['Pepperoni pizza', 'Salad']
const approaches = [
  'Patch it | Small, and we keep the existing tests',
  'Rewrite the module | Cleaner, but slower',
  'Use a library | Least code',
]
const [, rewrite] = approaches

describe('a name that is only talked about is forwarded, and the list stays open', () => {
  test.each([
    ['I want to nuke production', environments],
    ['I want to throttle staging', environments],
    ['production broke again', environments],
    ['staging needs a restart', environments],
    ['prod keeps timing out', environments],
    ['there is a bug in staging', environments],
    ['tail the logs for staging', environments],
    ['we moved off staging last year', environments],
    ["I'm allergic to pepperoni", meals],
    ['I have a meeting at 2pm', ['2pm', '4pm']],
    ['dark mode broken', ['Dark mode', 'Light mode']],
    ['delete the first one', rooms],
    ['you decide', rooms],
  ])('%s', async (text, list) => {
    const chat = chatShowing(list)
    await chat.types(text, 'remark', { forward: text, message: null, status: 'asking', attemptCount: 0 })
    expect(chat.picks).toEqual([])
  })
})

describe('a pick, with what follows it', () => {
  test.each([
    ['B but keep the tests', approaches, rewrite, 'keep the tests'],
    ['2, but keep the tests', approaches, rewrite, 'keep the tests'],
    ['2 and keep the existing tests', approaches, rewrite, 'keep the existing tests'],
    ["let's implement option 2", approaches, rewrite, null],
    ['option b', approaches, rewrite, null],
    ['I think 2 is the right approach', approaches, rewrite, null],
    ['do 2 and then run the suite', approaches, rewrite, 'run the suite'],
    ['cedar its closer to my desk', rooms, 'Cedar room', 'its closer to my desk'],
    ['cedar its closer', rooms, 'Cedar room', 'its closer'],
    ['redis w a short ttl', ['Redis', 'Postgres'], 'Redis', 'w a short ttl'],
    ['E in a new tab', panels, 'Links Panel E', 'in a new tab'],
    ['ok, Maple. Go forth!', rooms, 'Maple room', 'Go forth!'],
    ['maple actually no cedar', rooms, 'Cedar room', null],
    ['last 1', rooms, 'Birch room', null],
    ['1', ['Merge PR 228 now', 'Let me review first'], 'Merge PR 228 now', null],
    ['٢', rooms, 'Cedar room', null],
    ['५०० रुपये', ['१०० रुपये', '५०० रुपये'], '५०० रुपये', null],
    ['prod', environments, 'production', null],
    ['sat', ['Friday', 'Saturday'], 'Saturday', null],
    ['the engineer', ['Dana | Engineering', 'Omar | Sales'], 'Dana | Engineering', null],
    ['财务', ['设计文档', '财务报表'], '财务报表', null],
    ['no window', ['Maple | has a window', 'Birch | no window'], 'Birch | no window', null],
    ['b', ['A) Patch it', 'B) Rewrite it'], 'B) Rewrite it', null],
    ['go with your recommendation', ['Patch it', 'Rewrite it (Recommended)'], 'Rewrite it (Recommended)', null],
  ])('%s', (text, list, id, forward) => chatShowing(list).types(text, `select ${id}`, { forward }))

  test.each([
    ['book cedar', { request: 'book a room' }, null],
    ['can you book Cedar for 3 people at 17:00', { request: 'book a room' }, 'for 3 people at 17:00'],
    ['repaint cedar', { text: 'What shall I repaint?' }, null],
  ])('%s, after %j', (text, question, forward) =>
    chatShowing(rooms, {}, question).types(text, 'select Cedar room', { forward }),
  )
})

describe('a list of Yes and No', () => {
  const list = ['Yes, but back them up first', 'Yes, overwrite them', 'No, keep them']
  test.each([
    ['yes, overwrite', list[1], null],
    ['yes but back them up', list[0], null],
    ['nah', list[2], null],
    ['yeah no', list[2], null],
  ])('%s', (text, id, forward) => chatShowing(list).types(text, `select ${id}`, { forward }))

  test.each(['ok', 'y', 'sure, go for it'])('"%s" fits both that say Yes', (text) =>
    chatShowing(list).types(text, `ambiguous ${list[0]} + ${list[1]}`),
  )
})

describe('no pick', () => {
  const windows = ['Maple room', 'Cedar room', 'Birch room | 6 seats, no window']
  const stores = ['PostgreSQL', 'MongoDB | Unlike MySQL, it has no schema']
  const drastic = [{ label: 'Delete all', confirm: true }, 'Keep']

  test.each([
    ['no way the salad', meals, 'confirm Pepperoni pizza', null],
    ['please repeat the last thing', rooms, 'remark', 'please repeat the last thing'],
    ['i need 2 think', rooms, 'unclear', null],
    ['a room with a window please', windows, `ambiguous ${windows.join(' + ')}`, 'with a window please'],
    ['not window seat', ['Window seat', 'No window', 'Aisle'], 'reject Window seat', null],
    ['use MySQL', stores, 'unclear', null],
    ['a', approaches, `confirm ${approaches[0]}`, null],
    ['do 1 and 2', rooms, 'ambiguous Maple room + Cedar room', null],
    ['that 1', rooms, `ambiguous ${rooms.join(' + ')}`, null],
    ['first no second', rooms, 'confirm Cedar room', null],
    ['i dnt want cedar', rooms, 'reject Cedar room', null],
    ['were is the cedar room', rooms, 'question', 'were is the cedar room'],
    ['❌ Delete all', drastic, 'confirm Keep', null],
    ['~~Delete all~~', drastic, 'confirm Keep', null],
    ['thanks :D', panels, 'unclear', null],
    ['/new', ['New branch', 'Current branch'], 'pass', '/new'],
    ['१००० रुपये', ['१०० रुपये', '५०० रुपये'], 'ambiguous १०० रुपये + ५०० रुपये', null],
    ['first floor', ['Floor 2', 'Floor 3', 'Floor 4'], 'confirm Floor 2', null],
    ['what are the trade-offs?', rooms, 'question', 'what are the trade-offs?'],
    ['what is the best move?', rooms, 'question', 'what is the best move?'],
    ['what about F?', rooms, 'question', 'what about F?'],
    ['if I take D, can I cancel?', panels, 'question', 'if I take D, can I cancel?'],
    ['ugh just forget the whole thing', rooms, 'exit', null],
    ['tough one', rooms, 'hesitate', null],
    ['hmm, I forget', rooms, 'hesitate', null],
    ['🤔', rooms, 'hesitate', null],
  ])('%s', (text, list, expected, forward) => chatShowing(list).types(text, expected, { forward }))

  test.each([
    ['auf keinen Fall das erste', de, ['Notizen', 'Kalender', 'Post'], 'reject Notizen'],
    ['para nada el calendario', es, ['Notas', 'Calendario', 'Correo'], 'reject Calendario'],
    ['pon el aviso en dos minutos y medio', es, ['Notas', 'Calendario', 'Correo'], 'new-topic'],
  ])('%s', (text, locale, list, expected) => chatShowing(list, { locale }).types(text, expected))
})

describe('several at once', () => {
  test.each([
    ['do 1 and 2', 'select-many Maple room + Cedar room'],
    ['one, two, three', `select-many ${rooms.join(' + ')}`],
    ['1. Cedar room\n2. Birch room', 'select-many Cedar room + Birch room'],
    ['all 3', `select-many ${rooms.join(' + ')}`],
    ['the three of them', `select-many ${rooms.join(' + ')}`],
    ['those two', `ambiguous ${rooms.join(' + ')}`],
  ])('%s', (text, expected) => chatShowing(rooms, {}, { multiple: true }).types(text, expected))
})

describe('a guess', () => {
  const sentence = 'my manager prefers cedar for the long meetings'
  async function guessing(text = sentence, config = {}) {
    const chat = chatShowing(rooms, config)
    await chat.types(text, 'confirm Cedar room', { forward: null })
    return chat
  }

  test.each(['I accept', 'kk', 'go', 'yse', 'yeas'])(
    '"%s" takes it, and forwards what it said besides',
    async (text) => {
      const chat = await guessing('my parents prefer cedar for the long meetings')
      await chat.types(text, 'select Cedar room', { forward: 'for the long meetings' })
    },
  )

  test.each([
    ['no', 'reject Cedar room', ''],
    ['birch', 'select Birch room', ''],
    ['show my invoices', 'new-topic', '\nshow my invoices'],
  ])('"%s" forwards the sentence behind it, once', async (text, expected, own) => {
    const guess = 'my parents prefer cedar'
    const chat = await guessing(guess)
    await chat.types(text, expected, { forward: guess + own })
    expect((await chat.state.reply('hmm')).forward ?? '').not.toContain(guess)
  })

  test('a request of its own does not wait for the answer', async () => {
    const chat = chatShowing(rooms)
    await chat.types('my parents prefer cedar. Email Dana', 'confirm Cedar room', { forward: 'Email Dana' })
    await chat.types('no', 'reject Cedar room', { forward: 'my parents prefer cedar.' })
  })

  test('the option that is left over was never the person’s sentence', async () => {
    const chat = chatShowing(panels)
    await chat.types('not panel d', 'confirm Links Panel E')
    await chat.types('no', 'reject Links Panel E', { forward: null })
  })

  const choosing = (choiceId) => ({
    selectThreshold: 0.75,
    resolver: vi.fn(async () => ({ decision: 'select', choiceId, confidence: 1 })),
  })

  test.each([sentence, 'my parents prefer cedar', 'cedar flooded again', 'give us the quiet corner by the garden'])(
    'a model settles "%s"',
    (text) =>
      chatShowing(rooms, choosing('Cedar room')).types(text, 'select Cedar room', { provenance: 'llm_executed' }),
  )

  test.each(["we can't afford cedar with this many people", 'delete cedar', 'not the noisy little room at the back'])(
    'a model may only suggest against "%s"',
    async (text) => {
      const chat = chatShowing(rooms, choosing('Cedar room'))
      await chat.types(text, 'confirm Cedar room', { provenance: 'llm_influenced' })
      await chat.types('no', 'reject Cedar room', { forward: text })
    },
  )
})
