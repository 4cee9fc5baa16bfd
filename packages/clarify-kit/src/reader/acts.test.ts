import { describe, expect, test } from 'vitest'
import { de } from '../locales/de'
import { en } from '../locales/en'
import { es } from '../locales/es'
import { ja } from '../locales/ja'
import { chatShowing } from '../session/testing/chat'
import { explainReading } from './explain'
import { brief, read } from './testing/read'

const deleteOrKeep = ['Delete', 'Keep']
const permission = ['Allow once', 'Always allow', 'Deny']
const pages = ['Budget draft', 'Roadmap', 'Notes']

/** Each row is a list, what its replies come to, and those replies. */
const readsAs = (rows, question = {}, locale = en) =>
  test.each(rows.flatMap(([list, expected, ...texts]) => texts.map((text) => [text, list, expected])))(
    '"%s" to %j is %s',
    (text, list, expected) => expect(brief(read(text, list, question, { locale }))).toBe(expected),
  )

describe('an act takes only a bare reply', () => {
  readsAs([
    [deleteOrKeep, 'select Delete', 'delete it', 'go with 1', 'yes, delete it please', 'sorry, I meant delete'],
    [deleteOrKeep, 'confirm Delete', 'delete unless it is in use', 'delete tomorrow', 'back up first then delete'],
    [deleteOrKeep, 'confirm Delete', 'delete wait', '1 oops', 'delete?', 'delete, no gracias', '"delete"', 'delte'],
    [deleteOrKeep, 'select Keep', 'keep it, I need it for the audit'],
    [permission, 'confirm Always allow', 'always allow except rm', 'as always', 'always allow 🙄'],
    [permission, 'question', '> Always allow what does this cover?'],
    [['Refund', 'Replacement'], 'select Refund', 'no replacement just give me the refund'],
  ])

  test('the kit repeats what it cannot weigh, and forwards that once the act is confirmed', async () => {
    const chat = chatShowing(deleteOrKeep)
    const message = `I can't take "unless it is in use" into account. Did you mean Delete?`
    await chat.types('delete unless it is in use', 'confirm Delete', { message, forward: null })
    await chat.types('yes', 'select Delete', { forward: 'unless it is in use' })
  })

  test.each(['yes if there is a backup', 'yes blorp', 'yes, after lunch', 'yes?'])(
    '"%s" is no yes to it',
    async (text) => {
      const chat = chatShowing(deleteOrKeep)
      await chat.types('delete tomorrow', 'confirm Delete')
      await chat.state.reply(text)
      expect(chat.picks).toEqual([])
    },
  )

  test('a qualified yes loses no text', async () => {
    const chat = chatShowing(deleteOrKeep)
    await chat.types('delete tomorrow', 'confirm Delete')
    await chat.types('yes if there is a backup', 'confirm Delete', { forward: null })
    await chat.types('no', 'reject Delete', { forward: 'delete tomorrow\nyes if there is a backup' })
  })
})

describe('an act that destroys nothing may come with a sentence apart', () => {
  const yesOrNo = ['Yes', 'No']
  const text = 'Send the invoice now?'

  readsAs(
    [
      [yesOrNo, 'select Yes', 'yes, and copy in Ann', 'yes please, they are waiting for it'],
      [yesOrNo, 'confirm Yes', 'yes blorp', 'yes pending the approval', 'yes, but only to Ann', 'yes, after I sign it'],
      [yesOrNo, 'confirm Yes', "yes. Don't attach the log", 'yes. Make a copy of it', 'yes and back it up first'],
      [yesOrNo, 'confirm Yes', 'yes, in about an hour', 'yes, tomorrow in the morning'],
      [yesOrNo, 'confirm Yes', 'yes, I can do 50 today', 'yes, I might be wrong', 'yes, and send it to Bob'],
    ],
    { text },
  )
  readsAs([[yesOrNo, 'confirm Yes', 'yes, and copy in Ann']], { text: 'Delete the invoice now?' })

  test('which is forwarded', () =>
    expect(read('yes, and copy in Ann', yesOrNo, { text })).toMatchObject({ rest: 'copy in Ann' }))

  test.each([{ confirm: true }, { role: 'allow' }])('but not an option that the host has marked %j', (mark) =>
    expect(read('yes, and copy in Ann', [{ label: 'Yes', ...mark }, 'No'], { text }).kind).toBe('confirm'),
  )
})

describe('any verb that one label offers and another refuses is an act', () => {
  readsAs([[['Apply changes', "Don't apply"], 'confirm Apply changes', 'apply changes to prod']])
  readsAs([[['Proceed', 'Show me the diff', 'Abort'], 'confirm Proceed', 'proceed with what exactly']], {
    text: 'Proceed?',
  })
})

test.each(['Do you still need it?', 'Do you still want it?'])('a yes to "%s" does not delete', (text) =>
  expect(read('yes', deleteOrKeep, { text }).kind).not.toBe('select'),
)

test('a yes takes the option that the host says allows', () => {
  const list = [{ label: 'Yes, overwrite', role: 'allow' }, 'Yes, but back up first', 'No']
  expect(brief(read('yes', list, { text: 'Overwrite it?' }))).toBe('select Yes, overwrite')
})

describe('a name that is nearly another only suggests', () => {
  readsAs([[['Carla Diaz', 'Christina Lee'], 'confirm Carla Diaz', 'Carl']])
  readsAs([[['Carla Diaz', 'Christina Lee'], 'confirm Christina Lee', 'Christine']])
  readsAs([[['January', 'February'], 'select February', 'febuary']])
})

describe('what is an act', () => {
  const isAct = (list, question) => read('the first one for noon', list, question).kind === 'confirm'

  test.each([
    [['Send the invoice', 'Edit it'], {}],
    [[{ label: 'Alpha', confirm: true }, 'Beta'], {}],
    [[{ label: 'Alpha', role: 'allow' }, 'Beta'], {}],
    [pages, { text: 'Which page should I delete?' }],
    [pages, { text: 'Choose the page to remove. This cannot be undone.' }],
    [pages, { text: 'Which page should be deleted?' }],
    [pages, { request: 'delete my page' }],
    [['Alpha', 'Later'], { text: 'Shall I start the job?' }],
    [['Save', "Don't save", 'Cancel'], {}],
    [['Cancel', 'Keep'], { text: 'Cancel the appointment?' }],
  ])('the first of %j under %j is one', (list, question) => expect(isAct(list, question)).toBe(true))

  test.each([
    [[...pages, 'None of these', 'Cancel'], { text: 'Which page do you mean?' }],
    [['Email', 'Post', 'Phone'], { text: 'How should we send the code?' }],
    [['Available', 'Do not disturb'], {}],
    [['Keep', 'Cancel'], { text: 'Cancel the appointment?' }],
    [[{ label: 'Delete', confirm: false }, 'Keep'], {}],
  ])('the first of %j under %j is none', (list, question) => expect(isAct(list, question)).toBe(false))
})

describe('a thing to destroy', () => {
  readsAs(
    [
      [pages, 'select Roadmap', 'roadmap', 'delete the roadmap page', 'the second one please'],
      [pages, 'remark', 'I need Budget draft', 'Budget draft is good'],
      [pages, 'reject Budget draft', 'keep the budget one'],
      [pages, 'confirm Roadmap', 'delete from roadmap'],
    ],
    { text: 'Which page should I delete?' },
  )
})

describe('roles', () => {
  const thisOnce = ['Yes, always', 'Yes, just this once', 'No']
  const subscription = ['Yes, cancel my subscription', 'No, keep it']
  const marked = [
    { label: 'Onward', role: 'allow' },
    { label: 'Halt here', role: 'deny' },
  ]
  readsAs([
    [permission, 'select Allow once', 'yes', 'go ahead', 'approve', 'allow'],
    [permission, 'select Always allow', 'always', "yes, and don't ask again"],
    [permission, 'select Deny', 'no', "don't allow", 'no, use pnpm instead'],
    [['Always allow', 'Deny'], 'confirm Always allow', 'yes', 'allow'],
    [thisOnce, 'select Yes, just this once', 'yes', 'yes, this time'],
    [['Yes, delete all', 'Yes, but keep a backup', 'No'], 'ambiguous Yes, delete all + Yes, but keep a backup', 'ok'],
    [subscription, 'select No, keep it', 'ok keep it', "yeah I'll pass"],
    [['Approve', 'Reject', 'Request more information'], 'select Approve', 'approved, thanks'],
    [marked, 'select Onward', 'yes'],
    [marked, 'select Halt here', 'nope'],
    [['Mute', 'Block', 'Report'], 'reject', 'no'],
  ])
  readsAs(
    [
      [['Cancel', 'Keep'], 'select Cancel', 'yes', 'yes cancel it'],
      [['Cancel', 'Keep'], 'select Keep', 'no', 'no, keep it'],
      [['Cancel order', 'Continue'], 'select Continue', 'no'],
    ],
    { text: 'Cancel the order?' },
  )

  test('an unknown role is an error', () =>
    expect(() => read('yes', [{ label: 'Go', role: 'permit' }])).toThrow('has a role that is none of allow'))
})

describe('a yes answers the question, and not the label', () => {
  test.each([
    ['Do you still need these backups?', deleteOrKeep, 'yes'],
    ['Shall I hold off on the payment?', ['Pay now', "Don't pay"], 'yes'],
    ['Want to review it before I send it?', ['Send now', 'Not yet'], 'yes'],
    ["So I shouldn't delete it?", ['Delete', "Don't delete"], 'correct'],
    ['Are you still using this account?', ['Close account', 'Leave it open'], 'yes'],
    ['Stop the migration?', ['Yes', 'No'], 'keep going'],
    ['Decline the payment?', ['Yes', 'No'], 'approve the payment'],
    ['Cancel the order?', ['Yes', 'No'], 'confirm my order'],
    ['Delete this photo?', deleteOrKeep, 'looks great'],
    ['Delete 3 of your 120 photos?', ['Yes', 'No'], 'just one'],
    ['Delete the draft?', deleteOrKeep, 'delete the second one'],
    ['Are you sure?', ['Yes, skip backup', 'No, back up first'], 'yes I want a backup'],
    ['Which account should I send it from?', ['Checking', 'Savings'], 'send it to savings'],
    ['Who should I pay?', ['Anna', 'Bob'], 'Bob pays'],
    ['Who should I remove?', ['Anna', 'Bob'], 'thank you Anna'],
    ['How many seats should I buy?', ['5 seats', '10 seats', '25 seats'], '3'],
    ['How much should I refund?', ['$20', '$50'], '50/50'],
    ['Which pull request?', ['#12 Fix login', '#7 Add cache', '#31 Bump deps'], '#3'],
  ])('under "%s" of %j, "%s" selects nothing', (text, list, reply) =>
    expect(read(reply, list, { text }).kind).not.toBe('select'),
  )

  test.each([
    'I need all of them',
    'I need everything but logs',
    'thanks all',
    'all ok',
    'all but',
    'the rest',
    'the music videos',
    '1/2',
  ])('"%s" submits nothing for deletion', (reply) => {
    const question = { text: 'Which should I delete?', multiple: true }
    expect(read(reply, ['Logs', 'Photos', 'Videos', 'Music'], question).kind).not.toBe('select-many')
  })
})

describe('any option is doubted', () => {
  const rooms = ['Maple', 'Cedar', 'Birch']
  readsAs([
    [rooms, 'confirm Cedar', 'cedar unless it is taken', 'cedar as long as it is free', 'if it is free, cedar'],
    [rooms, 'confirm Cedar', 'cedar oops', 'cedar, wait'],
    [rooms, 'select Cedar', 'cedar if possible', '2, and stop if it fails', 'I prefer cedar to maple'],
  ])
})

describe('typed sets', () => {
  const samples = ['sample1', 'sample2', 'sample3']
  const multiple = { multiple: true }
  readsAs(
    [
      [['Logs', 'Photos'], 'select-many Logs', 'all but keep photos', 'all, skip photos', 'all - photos'],
      [samples, 'select-many sample1 + sample3', 'sample1 yes, sample2 no, sample3 yes', 'sample1, oh and sample3'],
      [['a.txt', 'b.txt', 'c.txt'], 'select-many b.txt + c.txt', 'b.txt and c.txt', 'all but a.txt'],
      [['INV-2041', 'INV-2057', 'INV-2075'], 'select-many INV-2041 + INV-2057', 'INV-2041 and INV-2057'],
    ],
    multiple,
  )

  test.each(['1, actually 2 too', '1 and maybe 2', '1 and 2 if they fit'])(
    '"%s" only ticks, and "ok" submits',
    async (text) => {
      const chat = chatShowing(samples, {}, multiple)
      await chat.types(text, 'ask', { selectedIds: ['sample1', 'sample2'] })
      await chat.types('ok', 'select-many sample1 + sample2')
    },
  )

  test('"instead" replaces what is ticked', async () => {
    const chat = chatShowing(samples, {}, multiple)
    chat.state.toggle('sample1')
    await chat.state.reply('no, the third instead')
    expect(chat.state.selectedIds).toEqual(['sample3'])
  })

  test('"all of these" are those on screen', () =>
    chatShowing(['Ash', 'Elm', 'Fir', 'Oak'], {}, { ...multiple, pageSize: 2 }).types(
      'all of these',
      'select-many Ash + Elm',
    ))

  test('a bare ok submits the acts that are ticked', async () => {
    const chat = chatShowing(samples, {}, { ...multiple, text: 'Which should I delete?' })
    await chat.types('1 and 2?', 'ask', { forward: null })
    await chat.types('ok', 'select-many sample1 + sample2')
  })

  test('the ok that submits acts must be bare', async () => {
    const chat = chatShowing(samples, {}, { ...multiple, text: 'Which should I delete?' })
    await chat.types('1 and 2 tomorrow', 'ask', { selectedIds: ['sample1', 'sample2'] })
    await chat.types('yes, once they are backed up', 'ask', { forward: 'yes, once they are backed up' })
    expect(chat.picks).toEqual([])
  })
})

describe('sameness', () => {
  const refunds = ['Refund $20', 'Refund $50']
  const phones = ['(415) 555-0132', '(415) 555-0199', '(212) 555-0100']
  const places = ['src/app/index.ts', 'john.smith@acme.com']
  readsAs([
    [['$5', '$5,000'], 'select $5,000', '$5k', 'five thousand dollars'],
    [['5 mg', '0.5 mg'], 'select 0.5 mg', '.5 mg', '0,5 mg'],
    [refunds, 'unclear', '€20', '-$20'],
    [refunds, 'ambiguous Refund $20 + Refund $50', 'refund 20%'],
    [['9:00 AM', '2:00 PM', '4:30 PM'], 'unclear', "3 o'clock"],
    [['$10', '$20', '$30', '$40', '$50'], 'unclear', '5.000'],
    [['Maria Lopez', 'Omar Ray'], 'confirm Maria Lopez', 'Mario Lopez', 'Marianne Lopez'],
    [['Austria', 'Peru'], 'confirm Austria', 'Australia'],
    [['Production', 'Staging'], 'confirm Production', 'preproduction'],
    [places, 'unclear', 'app/src/index.ts', 'john.smith2@acme.com', 'smith@acme.com'],
    [places, 'select src/app/index.ts', 'index.ts'],
    [phones, `select ${phones[0]}`, '4155550132', '+1 415 555 0132', '415.555.0132', '555-0132'],
    [phones, `reject ${phones[0]}`, 'not (415) 555-0132'],
    [phones, 'unclear', '(212) 555-0132'],
    [['#A-49102', '#A-49120'], 'select #A-49102', '49102'],
    [['[A] Apply', '[S] Skip'], 'select [A] Apply', 'A', 'apply'],
    [['[A]pply', '[S]kip'], 'select [S]kip', 's'],
    [['Approve', 'Request more information'], 'select Request more information', 'request more info'],
    [['Heat', 'Cool'], 'select Cool', 'set it to cool'],
    [['Keep my version', 'Keep their version'], 'select Keep my version', 'keep mine'],
    [['checking', 'savings'], 'confirm savings', 'Send 40 dollars out of my savings account'],
    [['03/04/2026', '25/03/2026', '10/03/2026'], 'select 03/04/2026', 'the latest'],
    [['Feb 10', 'Jul 10', 'Dec 10'], 'select Dec 10', 'the most recent'],
  ])
})

describe('in Japanese', () => {
  readsAs(
    [
      [['削除', '保持'], 'confirm 保持', '削除するな', '削除せずに', '削除はいいです', 'はい、削除しないで'],
      [['削除', '保持'], 'confirm 削除', '削除すな'],
      [['5円', '5万円'], 'select 5万円', '5万円で', '50000円', '五万円'],
      [['A', 'B'], 'select A', 'Aで結構です'],
      [['A', 'B'], 'select B', 'AよりBがいい', 'AはやめてBにします'],
    ],
    {},
    ja,
  )
  readsAs([[['紅茶', 'コーヒー', '水'], 'select-many コーヒー + 水', '紅茶以外全部']], { multiple: true }, ja)
})

describe('in Spanish', () => {
  readsAs(
    [
      [['Café', 'Té'], 'select Té', 'prefiero té a café', 'el té'],
      [['Café', 'Té'], 'confirm Café', 'café si hay', 'café, blorp'],
      [['Sí', 'No'], 'new-topic', 'si hay copia de seguridad'],
    ],
    {},
    es,
  )
})

describe('in German', () => {
  readsAs(
    [
      [['Kaffee', 'Tee', 'Saft'], 'reject Kaffee', 'Kaffee will ich nicht'],
      [['Kaffee', 'Tee'], 'select Tee', 'Tee ist mir lieber als Kaffee'],
      [['Löschen', 'Behalten'], 'confirm Löschen', 'löschen wenn gesichert'],
      [['Löschen', 'Behalten'], 'confirm Behalten', 'ja nicht löschen'],
    ],
    {},
    de,
  )
})

describe("in a host's own locale", () => {
  const nl = { code: 'nl', words: { article: 'de,het', ordinals: 'eerste,tweede' }, prompts: en.prompts }
  readsAs(
    [
      [['Koffie', 'Thee'], 'select Thee', 'de tweede'],
      [['Koffie', 'Thee'], 'confirm Thee', 'de tweede, als het kan', 'thee, liever niet'],
    ],
    {},
    nl,
  )
})

test.each([
  ['I prefer to pay with PayPal', ['PayPal', 'Card'], 'it is the place or the means'],
  ['settings', ['Account settings', 'Privacy settings'], 'fits more than one option'],
  ['delete tomorrow', deleteOrKeep, 'the option is an act'],
])('the explanation of "%s" says why', (text, list, why) => expect(explainReading(read(text, list))).toContain(why))
