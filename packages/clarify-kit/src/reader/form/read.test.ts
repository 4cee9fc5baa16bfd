import { describe, expect, test } from 'vitest'
import { de } from '../../locales/de'
import { es } from '../../locales/es'
import { ja } from '../../locales/ja'
import { checks, database, field, list, plan, queries, startForm } from '../../session/testing/form'

/** Each row is some replies, the form's summary after them, and what they forward. */
function conversations(title, questions, rows, config) {
  describe(title, () => {
    test.each(rows.map(([replies, summary, ...forwarded]) => [replies, summary, forwarded]))(
      '%s',
      async (replies, summary, forwarded) => {
        const form = startForm(questions, {}, config)
        await form.says(replies)
        expect([form.summary(), form.forwarded]).toEqual([summary, forwarded])
      },
    )
  })
}

conversations('corrections', plan, [
  ['a > b > 2. Kysely', 'SQLite | Kysely @ Old code'],
  ['a > b > change the database to Postgres', 'Postgres | Drizzle @ Old code'],
  ['a > b > Database: MariaDB', 'MariaDB | Drizzle @ Old code'],
  ['a > b > MariaDB for the database, actually', 'MariaDB | Drizzle @ Old code'],
  ['a > b > Q1: b', 'Postgres | Drizzle @ Old code'],
  ['a > b > for the database, b', 'Postgres | Drizzle @ Old code'],
  ['a > b > change question 2 to c', 'SQLite | Kysely @ Old code'],
  ['a > b > actually use postgres', 'Postgres | Drizzle @ Old code'],
  ['a > b > kysely', 'SQLite | Kysely @ Old code'],
  [
    'a > b > actually my colleague swears by postgres > yes',
    'Postgres (actually my colleague swears by postgres) | Drizzle @ Old code',
  ],
  [
    'a > b > actually my colleague swears by postgres > no',
    'SQLite | Drizzle @ Old code',
    'actually my colleague swears by postgres',
  ],
  ['a > b > a > change that to b', 'SQLite | Drizzle | Delete it @ reviewing'],
  ['a > b > undo', 'SQLite | Drizzle @ Queries'],
  ['a > b > change the database', 'SQLite | Drizzle @ Database'],
  ['a > b > change the database > keep it', 'SQLite | Drizzle @ Old code'],
  ['a > sorry, I meant the second one', 'Postgres @ Queries'],
  ['a > sorry, I meant MariaDB', 'MariaDB @ Queries'],
  ['a > actually the second > yes', 'Postgres @ Queries'],
  ['a > b > a > 2', 'SQLite | Drizzle | Hide it @ Queries'],
  ['a > b > a > queries', 'SQLite | Drizzle | Hide it @ Queries'],
  ['a > b > a > yes but switch to postgres', 'Postgres | Drizzle | Hide it @ reviewing'],
])

conversations(
  'an old answer that says what is to change',
  [queries, checks, database],
  [
    ['b > change drizzle to prisma', 'Prisma @ Checks'],
    ['b > change queries from drizzle to kysely', 'Kysely @ Checks'],
    ['b > swap drizzle for raw SQL', 'raw SQL @ Checks'],
    ['b > lint and tests > replace lint with types', 'Drizzle | Types, Tests @ Database'],
  ],
)

conversations('a mention, which changes no answer', plan, [
  ...[
    'the queries are slow',
    'Tom would delete it',
    'maybe delete it',
    "I'll migrate to Postgres later",
    'add caching to queries',
  ].map((text) => [`a > b > a > ${text}`, 'SQLite | Drizzle | Hide it @ reviewing', text]),
  ['a > b > a > database is fine > send', '@ idle', 'database is fine'],
  ['a > b > a > 1 > send', 'SQLite | Drizzle | Hide it @ reviewing'],
  ['a > b > a > yes but use postgres', 'Postgres | Drizzle | Hide it @ reviewing'],
  ['a > b > that was a typo', 'SQLite | Drizzle @ Queries'],
  ['a > b > delete my last answer', 'SQLite | Drizzle @ Queries'],
  ['a > b > a > hold on > ok', 'SQLite | Drizzle | Hide it @ reviewing'],
])

const asking = (id, text) => ({ ...list(id, ['Yes', 'No']), header: undefined, text })
conversations(
  'a yes that is not for the open question',
  [
    asking('Backup', 'Take a backup first?'),
    asking('Drop', 'Drop the users table?'),
    asking('Mail', 'Email the team?'),
  ],
  [
    ['yes > I said yes', 'Yes @ Drop'],
    ['yes > yes, take a backup', 'Yes @ Drop'],
    ['yes > yes email the team', 'Yes | Yes @ Drop'],
    ["yes > no > yes > don't email the team", 'Yes | No | No @ reviewing'],
  ],
)

conversations(
  'a long text',
  [field('Title', { kind: 'text' }), list('Priority', ['Low', 'High']), field('Details', { kind: 'text' })],
  [
    '1. Open the app\n2. click low\n3. It crashes',
    '1) log in 2) crash',
    'The title is cut off on mobile',
    'high memory use after an hour',
  ].map((text) => [`Crash > high > ${text}`, `Crash | High | ${text} @ reviewing`]),
)

conversations(
  'fields with a format',
  [
    field('Guests', { kind: 'number' }),
    field('Email', { kind: 'text', format: 'email' }),
    list('Seat', ['Inside', 'Terrace']),
    field('Branch', { kind: 'text', default: 'main' }),
  ],
  [
    ['4 > make that 5', '5 @ Email'],
    ['4 > a@example.com > actually b@example.com', '4 | b@example.com @ Seat'],
    ['4, one is in a wheelchair', '4 (one is in a wheelchair) @ Email'],
    ['4 adults > make that 5', '5 @ Email'],
    ['4 > a@example.com but do not spam me', '4 | a@example.com (do not spam me) @ Seat'],
    ...['my email is b@example.com', 'b@example.com'].map((text) => [
      `4 > a@example.com > inside > dev > ${text}`,
      '4 | b@example.com | Inside | dev @ reviewing',
    ]),
    [
      '4 > a@example.com > inside > dev > change branch to next and guests to 6',
      '6 | a@example.com | Inside | next @ reviewing',
    ],
    ['4 > a@example.com > inside > no', '4 | a@example.com | Inside @ Branch'],
    [
      '4 > a@example.com > inside > dev > guests are arriving at 7',
      '4 | a@example.com | Inside | dev @ reviewing',
      'guests are arriving at 7',
    ],
    ...['yes', 'keep it', 'main is fine'].map((text) => [
      `4 > a@example.com > inside > ${text}`,
      '4 | a@example.com | Inside | main @ reviewing',
    ]),
    ['4 > a@example.com > inside > not the default', '4 | a@example.com | Inside @ Branch'],
  ],
)

conversations('several answers at once', plan, [
  ['1b 2c', 'Postgres | Kysely @ Old code'],
  ['1a 2d', 'SQLite @ Queries'],
  ['1. sqlite 2. my own SQL', 'SQLite | my own SQL @ Old code'],
  ['1a 2c 3 keep it', 'SQLite | Kysely | keep it @ reviewing'],
  ['b, c, a', 'Postgres | Kysely | Hide it @ reviewing'],
  ['Prisma and SQLite', 'SQLite | Prisma @ Old code'],
  ['MariaDB with Prisma', 'MariaDB | Prisma @ Old code'],
  ['Use Postgres with Drizzle and delete the old code', 'Postgres | Drizzle | Delete it @ reviewing'],
  ['your call on all three', 'Postgres | Drizzle | Hide it @ reviewing'],
  ['1a 2c but pin the version', 'SQLite | Kysely (pin the version) @ Old code'],
  ['sqlite and prisma. What does hiding mean?', 'SQLite | Prisma @ Old code', 'What does hiding mean?'],
])

conversations('notes', plan, [
  ['Postgres but keep the tests > back > Postgres', 'Postgres (keep the tests) @ Queries'],
  ['Postgres, but keep the files until I say so', 'Postgres (keep the files until I say so) @ Queries'],
  [
    'b > prisma, it worked with sqlite too last time > yes',
    'Postgres | Prisma (it worked with sqlite too last time) @ Old code',
  ],
  ['a > b > actually Postgres, but keep Prisma installed', 'Postgres (keep Prisma installed) | Drizzle @ Old code'],
  ['Postgres but keep the tests > 1a', 'SQLite (keep the tests) @ Queries'],
])

conversations('own answers', plan, [
  ['a > oops', 'SQLite @ Queries'],
  ['a > thanks', 'SQLite @ Queries'],
  ['a > hi there', 'SQLite @ Queries'],
  ['a > d', 'SQLite @ Queries'],
  ['a > I want to discuss this before choosing', 'SQLite @ Queries', 'I want to discuss this before choosing'],
  ['a > let me ask the team > let me ask the team', 'SQLite @ Queries'],
  ['a > can we use raw SQL? > can we use raw SQL?', 'SQLite | can we use raw SQL? @ Old code', 'can we use raw SQL?'],
  ['a > b > leave it as is', 'SQLite | Drizzle | leave it as is @ reviewing'],
  ['/var/lib/data.db', '/var/lib/data.db @ Queries'],
  ['/help', '@ Database', '/help'],
])

conversations(
  'yes and no',
  [list('Docker', ['Yes', 'No']), list('Staging', ['Yes', 'No']), database],
  [
    ['no > sorry, I meant yes', 'Yes @ Staging'],
    ['no > yes to the first', 'Yes @ Staging'],
    ['yes, no', 'Yes | No @ Database'],
    ['with docker but no staging', 'Yes | No @ Database'],
    ['what is staging? > ok thanks', '@ Docker', 'what is staging?'],
  ],
)

conversations(
  'ticks',
  [checks, database],
  [
    ['a c', 'Lint, Tests @ Database'],
    ['lint and tests > no tests', 'Lint @ Database'],
    ['lint and also mypy', 'Lint, mypy @ Database'],
    ['lint and mypy > add types too', 'Lint, Types, mypy @ Database'],
    ['lint and mypy', 'Lint, mypy @ Database'],
    ['lint and tests > add types too', 'Lint, Types, Tests @ Database'],
    ['lint and tests > remove lint', 'Tests @ Database'],
    ['lint and tests > checks: types', 'Types @ Database'],
    ['postgres with lint and types', 'Lint, Types | Postgres @ reviewing'],
  ],
)

conversations(
  'talk beside ticks',
  [{ ...checks, allowOther: false }, database],
  [['lint, hold the tests > done', 'Lint @ Database', 'hold the tests']],
)

test('ticks and an own answer combine', async () => {
  const form = startForm([checks, database])
  form.state.toggle('Lint')
  form.state.toggle('Types')
  await form.says('a licence scan')
  expect(form.summary()).toBe('Lint, Types, a licence scan @ Database')
})

conversations(
  'skipping',
  plan.map((it) => ({ ...it, skippable: true })),
  [
    ['a > skip this one', 'SQLite | Skipped @ Old code'],
    ["a > I'd rather not say", 'SQLite | Skipped @ Old code'],
    ['a > leave that one blank', 'SQLite | Skipped @ Old code'],
    ['a > legal must decide, skip it', 'SQLite | Skipped (legal must decide) @ Old code'],
    ['a > skip the old code', 'SQLite | Skipped @ Queries'],
    ['a > skip the rest', 'SQLite | Skipped | Skipped @ reviewing'],
    ['a > skip lists', 'SQLite | skip lists @ Old code'],
    ["a > don't skip", 'SQLite @ Queries'],
  ],
)

conversations(
  'a text field',
  [database, field('Name', { kind: 'text', min: 2, max: 30 }, { skippable: true }), queries],
  [
    ...[
      'Postgres',
      'Database migration tool',
      'No',
      '42',
      '/srv',
      'Skip Bayless',
      'Change log',
      'Q3',
      'Sorry Records',
      '<b>*x*</b>',
    ].map((text) => [`a > ${text}`, `SQLite | ${text} @ Queries`]),
    ['a > Name: Ada', 'SQLite | Ada @ Queries'],
    ['a > x', 'SQLite @ Name'],
    [`a > ${'x'.repeat(31)}`, 'SQLite @ Name'],
    ['a > hmm', 'SQLite @ Name'],
    ['a > skip', 'SQLite | Skipped @ Queries'],
    ['a > what is it for?', 'SQLite @ Name', 'what is it for?'],
    ['a > sorry, I meant postgres', 'Postgres @ Name'],
    ['a > 1. Postgres', 'Postgres @ Name'],
    ['a > never mind', 'SQLite @ confirming'],
    ['a > Ada > sorry, I meant Ida', 'SQLite | Ida @ Queries'],
    ['a > Ada > a > change the name to The Make Shop', 'SQLite | The Make Shop | Prisma @ reviewing'],
  ],
)

test.each([
  [
    { kind: 'number' },
    ['12', '12'],
    ['twenty five', '25'],
    ['-3.5', '-3.5'],
    ['1,200 please', '1200'],
    ['4 adults', '4 (4 adults)'],
    ['not 5'],
    ['minus 5'],
    ['two dozen'],
    ['5 or 6'],
    ['many'],
  ],
  [{ kind: 'number', format: 'integer', min: 1, max: 9 }, ['9', '9'], ['2.5'], ['0'], ['10']],
  [
    { kind: 'text', format: 'email' },
    ["it's a.b@example.com.", 'a.b@example.com'],
    ['a@b'],
    ['not a@example.com'],
    ['a..b@example.com'],
  ],
  [
    { kind: 'text', format: 'uri' },
    ['https://example.com/a?b=c', 'https://example.com/a?b=c'],
    ['see https://example.com/a_(b).', 'https://example.com/a_(b)'],
    ['example.com'],
    ['localhost:3000'],
  ],
  [{ kind: 'text', format: 'date' }, ['2028-02-29', '2028-02-29'], ['2027-02-29'], ['tomorrow']],
  [{ kind: 'text', format: 'date-time' }, ['2027-03-10T09:30:00Z', '2027-03-10T09:30:00Z'], ['2027-03-10T09:30']],
])('a field of %j takes only such values', async (input, ...rows) => {
  for (const [text, value] of rows) {
    const form = startForm([field('Value', input), database])
    const { message } = await form.says(text)
    expect(form.summary(), text).toBe(value ? `${value} @ Database` : '@ Value')
    if (!value) expect(message, text).toMatch(/^It must/)
  }
})

test('with no review, a field takes only a bare value', async () => {
  const form = startForm([field('Timeout', { kind: 'number' })])
  expect((await form.says('2 minutes')).message).toContain('It must be a number.')
  await form.says('120')
  expect(await form.result).toEqual({ Timeout: { optionIds: [], other: '120' } })
})

test('a field takes a text that is too long for the rules', async () => {
  const form = startForm([field('Log', { kind: 'text' })])
  await form.says('line\n'.repeat(1000) + 'end')
  expect((await form.result).Log.other).toHaveLength(5003)
})

const skippable = (questions) => questions.map((it) => ({ ...it, skippable: true, allowOther: true }))

conversations(
  'Spanish',
  skippable([
    list('Bebida', ['Café', 'Té']),
    list('Tamaño', ['Grande', 'Pequeño']),
    list('Pago', ['Tarjeta', 'Efectivo']),
  ]),
  [
    ['café grande', 'Café | Grande @ Pago'],
    ['café > saltar esta', 'Café | Omitida @ Pago'],
    ['café > grande > cambia la bebida a té', 'Té | Grande @ Pago'],
    ['café > grande > tarjeta > pregunta 2: pequeño', 'Café | Pequeño | Tarjeta @ reviewing'],
    ['café > grande > tarjeta > no enviar', 'Café | Grande | Tarjeta @ reviewing'],
    ['café > grande > tarjeta > enviar', '@ idle'],
  ],
  { locale: es },
)

conversations(
  'German',
  skippable([list('Getränk', ['Kaffee', 'Tee']), list('Größe', ['Groß', 'Klein']), list('Zahlung', ['Karte', 'Bar'])]),
  [
    ['Kaffee und klein', 'Kaffee | Klein @ Zahlung'],
    ['Kaffee > bitte überspringen', 'Kaffee | Übersprungen @ Zahlung'],
    ['Kaffee > klein > ändere das Getränk zu Tee', 'Tee | Klein @ Zahlung'],
    ['Kaffee > klein > Karte > Frage 2: groß', 'Kaffee | Groß | Karte @ reviewing'],
    ['Kaffee > klein > Karte > nicht senden', 'Kaffee | Klein | Karte @ reviewing'],
    ['Kaffee > klein > Karte > senden', '@ idle'],
  ],
  { locale: de },
)

conversations(
  'Japanese',
  skippable([
    list('飲み物', ['コーヒー', '紅茶']),
    list('サイズ', ['ラージ', 'スモール']),
    list('支払い', ['カード', '現金']),
  ]),
  [
    ['紅茶、スモールでお願いします', '紅茶 | スモール @ 支払い'],
    ['紅茶 > スキップします', '紅茶 | スキップ @ 支払い'],
    ['紅茶 > ラージ > 飲み物をコーヒーに変更', 'コーヒー | ラージ @ 支払い'],
    ['紅茶 > ラージ > 現金 > 質問2：スモール', '紅茶 | スモール | 現金 @ reviewing'],
    ['紅茶 > ラージ > 現金 > 送信しないで', '紅茶 | ラージ | 現金 @ reviewing'],
    ['紅茶 > ラージ > 現金 > 送信するな', '紅茶 | ラージ | 現金 @ reviewing'],
    ['紅茶 > ラージ > 現金 > 送信してください', '@ idle'],
  ],
  { locale: ja },
)
