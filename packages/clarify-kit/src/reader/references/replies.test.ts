// The replies are model-written. Those with a list of their own are cut down from the evals' tuning cases.
import { describe, test } from 'vitest'
import { es } from '../../locales/es'
import { ja } from '../../locales/ja'
import { expectReading } from '../testing/expect-reading'
import { answers, bills, drafts, fixes, modes, people, seats, slots } from '../testing/lists'
import { rooms } from '../testing/read'

describe('a yes or a no', () => {
  test.each([
    ['yes', answers, 'select Yes, delete them'],
    ['no wonder my card got charged in May', ['Yes', 'No'], 'confirm No'],
    [
      'yep overwrite, no backup needed',
      ['Yes, overwrite them', 'Yes, but back them up first', 'No, keep the existing files'],
      'confirm Yes, overwrite them',
      { rest: 'no backup needed' },
    ],
  ])('%s', expectReading)
})

describe('dates and amounts', () => {
  test.each([
    ['29.12.2026', slots, 'select Swim'],
    ['the oldest', bills, 'select Water'],
    ['next year', slots, 'select Spin'],
    ['12/29/26', slots, 'select Swim'],
    ['12/29/2026', slots, 'select Swim'],
    ['2027/1/2', slots, 'select Spin'],
    ['december the 29th', slots, 'select Swim'],
    ['before dec 29', slots, 'select Yoga'],
    ['between $12 and $15', slots, 'select Yoga'],
    ['between 9 and 12', slots, 'select Yoga'],
    ['the earliest', slots, 'select Yoga'],
    ['under 100 €', bills, 'select Power'],
    [
      'no just remind me like a week before',
      ['Yes, renew automatically', 'No, remind me instead'],
      'select No, remind me instead',
      { rest: 'just remind me like a week before' },
    ],
    ['The most recent.', ['September 2025', 'August 2025'], 'select September 2025'],
  ])('picks by "%s"', expectReading)

  test.each([
    ['under 10 people', slots, 'new-topic'],
    ['saturday next', slots, 'unclear'],
    ['jan 2 2026', slots, 'unclear'],
  ])('picks nothing by "%s"', expectReading)
})

describe('groups and ranges', () => {
  test.each([
    ['those three', rooms, 'ambiguous Maple room + Cedar room + Birch room'],
    ['the first two rooms', rooms, 'ambiguous Maple room + Cedar room'],
    ['those two', rooms, 'ambiguous Maple room + Cedar room + Birch room'],
    ['2 of them', rooms, 'new-topic'],
    ['all of the rooms', rooms, 'select-many Maple room + Cedar room + Birch room', { multiple: true }],
    ['Set it to the second one, thank you.', ['All messages', 'Mentions only'], 'select Mentions only'],
  ])('%s', expectReading)
})

describe('how much of a name is typed', () => {
  test.each([
    ['not sure please', modes, 'select Not sure'],
    ['dana the designer', people, 'confirm Dana Park'],
    ['cedar is the room I want', rooms, 'select Cedar room'],
    ['without a window', seats, 'select Aisle'],
    [
      'no time this sprint. quarantine + assign the ticket to me',
      ['Mock the clock so the test is deterministic', 'Quarantine it and open a ticket'],
      'confirm Quarantine it and open a ticket',
      { rest: 'no time this sprint.' },
    ],
    [
      'yes run it its all seed data',
      ['Yes, run it', 'Back it up first, then run it'],
      'select Yes, run it',
      { rest: 'its all seed data' },
    ],
    ['はい、全部使ってください', ['はい', 'いいえ'], 'confirm はい', { locale: ja }],
    ['room one', ['Room 2', 'Room 1'], 'select Room 1'],
  ])('picks by "%s"', expectReading)

  test.each([['patch the broken parser', fixes, 'confirm Patch the parser']])('asks about "%s"', expectReading)

  test.each([
    ['not, sure', modes, 'reject'],
    ['opposing counsel tore our letter of intent to shreds', ['Mutual NDA', 'Letter of intent'], 'remark'],
    ['mute random', ['#general', '#random'], 'remark'],
    [
      'FAILED tests/test_users.py::test_lookup - 2 failed, 88 passed in 3.1s',
      ['Update the tests to match the new behavior', 'Restore the original exception'],
      'remark',
    ],
  ])('picks nothing by "%s"', expectReading)
})

describe('letters', () => {
  test.each([
    ['my b drive', rooms, 'new-topic'],
    ['a/b', rooms, 'unclear'],
    [
      'column B has mixed ints and strings, thats what the DtypeWarning is about',
      ['Option A: Read the file in chunks with pandas', 'Option B: Rewrite the pipeline with Polars'],
      'remark',
    ],
    [
      'the temp should be in C not F',
      ['A. MQTT to a local broker', 'B. HTTP POST to your server', 'C. Bluetooth Low Energy to a phone'],
      'remark',
    ],
    [
      'rip the bandaid off, B',
      ['Option A: Incremental migration', 'Option B: Convert everything at once'],
      'select Option B: Convert everything at once',
      { rest: 'rip the bandaid off' },
    ],
    ['just c', ['C', 'C++', 'C#'], 'select C'],
    [
      'lets proceed with A. locale goes in the path, /fr/pricing etc',
      ['Option A: next-intl with JSON message files', 'Option B: A hosted service such as Crowdin'],
      'select Option A: next-intl with JSON message files',
      { rest: 'locale goes in the path, /fr/pricing etc' },
    ],
  ])('%s', expectReading)
})

describe('numbers, as against counts', () => {
  test.each([
    ['2', drafts, 'select Floor 2'],
    ['2 book it for noon', rooms, 'select Cedar room', { rest: 'book it for noon' }],
    [
      '2, set it to 70',
      ['Raise the memory limit to 2Gi', 'Cap the JVM heap with MaxRAMPercentage'],
      'select Cap the JVM heap with MaxRAMPercentage',
      { rest: 'set it to 70' },
    ],
    [
      'Option one, and stop if you hit any conflicts.',
      ['Rebase onto main', 'Merge main into the branch'],
      'select Rebase onto main',
      { rest: 'stop if you hit any conflicts.' },
    ],
    ['9 works', ['9:00 AM', '11:30 AM'], 'select 9:00 AM'],
    ['tmrw morning', ['Tomorrow morning', 'Tomorrow afternoon'], 'select Tomorrow morning'],
  ])('picks by "%s"', expectReading)

  test.each([
    ['2 and 7', rooms, 'confirm Cedar room'],
    ["I said October earlier but it's November the board asked for", ['July', 'November'], 'confirm November'],
  ])('asks about "%s"', expectReading)

  test.each([
    ['dec 31', slots, 'unclear'],
    ['v2', rooms, 'unclear'],
    ['I need 2 think', rooms, 'unclear'],
    ['19時以降は無理です', ['午前中', '19時〜21時'], 'remark', { locale: ja }],
  ])('picks nothing by "%s"', expectReading)
})

describe('positions', () => {
  test.each([
    ['2nd', drafts, 'ambiguous Second draft + Floor 2'],
    ['the 3rd of march', rooms, 'new-topic'],
    [
      "first I've heard of an existing file",
      ['Yes, overwrite it', 'Compare them first'],
      'confirm Yes, overwrite it',
      { text: 'This will overwrite the existing file. Continue?' },
    ],
    [
      'The 14th, please, and could I get a text reminder?',
      ['Monday 10 March, 9:15 AM', 'Friday 14 March, 4:45 PM'],
      'select Friday 14 March, 4:45 PM',
      { rest: 'could I get a text reminder?' },
    ],
    [
      'pon la quinta en aleatorio',
      ['Cumbias de siempre', 'Rock en español', 'Piano para estudiar', 'Reguetón viejito', 'Domingo tranquilo'],
      'select Domingo tranquilo',
      { locale: es, rest: 'en aleatorio' },
    ],
  ])('%s', expectReading)
})
