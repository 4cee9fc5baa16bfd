import fc from 'fast-check'
import { expect, test } from 'vitest'
import { validate } from '../question'
import { optionsFromMarkdown } from '.'

const labelsIn = (text: string) => optionsFromMarkdown(text)?.options.map(({ label }) => label)

test('a choice becomes an optional question with its markers', () => {
  const text = `Two stores would do:

1. **SQLite** (Recommended) – one file, *no* server
2. **Postgres**: scales further
   - needs \`pg\` &amp; a host

Which do you prefer?`
  expect(optionsFromMarkdown(text)).toEqual({
    text: 'Which do you prefer?',
    markers: 'numbers',
    optional: true,
    options: [
      { id: '1', label: 'SQLite', description: 'one file, no server', recommended: true },
      { id: '2', label: 'Postgres', description: 'scales further. needs pg & a host' },
    ],
  })
})

test('under headings, the last option takes its own text and no more', () => {
  const text = '### Option A: Tea\n\nCalm.\n\n### Option B: Coffee\n\nQuick.\n\nI drink both.\n\nPick one.'
  expect(optionsFromMarkdown(text)).toEqual({
    markers: 'letters',
    optional: true,
    options: [
      { id: 'A', label: 'Tea', description: 'Calm.' },
      { id: 'B', label: 'Coffee', description: 'Quick.' },
    ],
  })
})

test.each([
  ['letters', 'Which drink?\n\na) Tea\nb) Coffee'],
  ['brackets', 'Do you want\n(1) Tea, or\n(2) Coffee?'],
  ['bullets with letters', 'Which drink?\n\n- **A.** Tea\n- **B.** Coffee'],
  ['bold titles', '**1. Tea**\nCalm.\n\n**2. Coffee**\nQuick.\n\nWhich one?'],
  ['names under their markers', '**Option A**\nTea\n\n**Option B**\nCoffee\n\nYour call.'],
  ['a table', '| # | Drink |\n|-|-|\n| 1 | Tea |\n| 2 | Coffee |\n\nWhich one?'],
  ['links', 'Which drink?\r\n\r\n1. [Tea](https://example.com)\r\n2. Coffee'],
  ['a question with no blank line', 'We have:\n1. Tea\n2. Coffee\nWhich one?'],
  ['a question that names their kind', 'We have two drinks:\n\n1. Tea\n2. Coffee\n\nWhich drink shall I bring?'],
  ['an open question after alternatives', 'Two options:\n\n1. Tea\n2. Coffee\n\nWhat do you think?'],
  ['steps inside', 'Option 1: Tea\n1. Boil\n2. Steep\n\nOption 2: Coffee\n1. Grind\n2. Brew\n\nWhich one?'],
  ['reasons after', 'Option 1: Tea\n\nOption 2: Coffee\n\nI like tea because:\n\n1. Calm\n2. Cheap\n\nWhich one?'],
  ['steps in the last alone', 'Option 1: Tea\n\nOption 2: Coffee\n\n1. Grind\n2. Brew\n\nWhich one?'],
  ['a report before', 'Done:\n\n1. Wash\n2. Dry\n\nWhat would you like next?\n\n1. Tea\n2. Coffee'],
])('a choice is found with %s', (_, text) => {
  expect(labelsIn(text)).toEqual(['Tea', 'Coffee'])
})

test.each([
  ['nothing', ''],
  ['steps', 'To brew:\n\n1. Boil\n2. Steep\n\nDid that help?'],
  ['a plan', 'Here is my plan:\n\n1. Boil\n2. Steep\n\nDo you have a preference?'],
  ['findings', 'I checked:\n\n1. The kettle\n2. The pot\n\nHow would you like to proceed?'],
  ['a question that answers itself', 'How do you brew tea? Like so:\n\n1. Boil\n2. Steep'],
  ['a question about something else', 'You need:\n\n1. Tea\n2. Water\n\nWhich shop is nearest?'],
  ['code', '```\nWhich drink?\n1. Tea\n2. Coffee\n```'],
  ['a quotation', '> Which drink?\n> 1. Tea\n> 2. Coffee'],
  ['several questions', 'Which do you prefer?\n\n1. Hot or cold?\n2. Large or small?'],
  ['several choices', 'Which drink?\n1. Tea\n2. Coffee\n\nWhich size?\n1. Small\n2. Large'],
  ['one item', 'Which drink?\n\n1. Tea'],
  ['an empty item', 'Which drink?\n\n1. Tea\n2. (Recommended)'],
  ['numbers that are not the places', 'Which drink?\n\n3. Tea\n4. Coffee'],
  ['a choice that it has moved on from', `1. Tea\n2. Coffee\n\nWhich one? ${'Now for the cake. '.repeat(30)}`],
  ['too long a message', `${'word '.repeat(4000)}\n\nWhich drink?\n\n1. Tea\n2. Coffee`],
])('%s is no choice', (_, text) => {
  expect(optionsFromMarkdown(text)).toBeNull()
})

test('equal titles keep what tells them apart', () => {
  expect(labelsIn('Which one?\n\n1. **Tea** – hot\n2. **Tea** – iced')).toEqual(['Tea – hot', 'Tea – iced'])
})

test('a long label is shortened, and goes on in the description', () => {
  const long = 'very '.repeat(30) + 'hot tea'
  const [option] = optionsFromMarkdown(`Which one?\n\n1. ${long}\n2. Coffee`)!.options
  expect(option).toMatchObject({ label: expect.stringMatching(/^.{60,79}…$/), description: long })
})

test('what is not text is refused with its cause', () => {
  expect(() => optionsFromMarkdown(undefined as never)).toThrow(/needs the message as a string/)
})

test.each(['> ', '- ', '*a ', 'what you '])('a message full of %j neither throws nor hangs', (piece) => {
  expect(optionsFromMarkdown(`${piece.repeat(19_000 / piece.length)}\n\n1. Tea\n2. Coffee`)).toBeNull()
})

test('whatever it gives can be asked', () => {
  const piece = fc.constantFrom('**', '`', '\n', '\n\n', ' ', '.', ':', '–', '?', '(Recommended)', 'Tea', '#', '|', '>')
  const item = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''))
  fc.assert(
    fc.property(item, item, (first, second) => {
      const question = optionsFromMarkdown(`Which one?\n\n1. ${first}\n2. ${second}`)
      if (question) validate(question)
    }),
    { numRuns: 1000 },
  )
})

test.each([
  'src/__init__.py',
  '__init__.py',
  '__main__',
  'app/__tests__/_helpers_.ts',
  'src/**/*.ts and lib/**/*.js',
  '**/node_modules/**',
  '*.test.*',
  '2*3*4',
  '~/a~b',
  'C:\\Users\\_me\\.config',
])('the label %s stays as written', (label) => {
  expect(labelsIn(`Which one?\n\n1. ${label}\n2. \`${label}\` too`)).toEqual([label, `${label} too`])
})

test.each([
  ['**src/__init__.py** – empty', 'src/__init__.py'],
  ['__Green tea__ – calm', 'Green tea'],
  ['**Very *hot* tea**', 'Very hot tea'],
  ['_Iced_ ~~tea~~', 'Iced tea'],
  ['my\\_file', 'my_file'],
])('the markup of %s is dropped', (item, label) => {
  expect(labelsIn(`Which one?\n\n1. ${item}\n2. Coffee`)).toEqual([label, 'Coffee'])
})
