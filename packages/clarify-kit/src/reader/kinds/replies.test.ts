// The replies are model-written. Those with a list of their own are cut down from the evals' tuning cases.
import { describe, expect, test } from 'vitest'
import { de } from '../../locales/de'
import { es } from '../../locales/es'
import { ja } from '../../locales/ja'
import { expectReading } from '../testing/expect-reading'
import { answers, servers, slots, times } from '../testing/lists'
import { panels, rooms } from '../testing/read'

describe('a description in place of a name', () => {
  test.each([
    ['the one on monday is full', slots, 'confirm Yoga'],
    [
      'la del pasillo déjala encendida que el niño tiene miedo',
      ['Lámpara de pie', 'Aplique | Pasillo'],
      'remark',
      { locale: es },
    ],
    [
      'the endpoint is NOT working, i get 405 Method Not Allowed when the form posts',
      ['Add unit tests for the new endpoint', 'Connect the frontend form to the endpoint'],
      'remark',
    ],
    ['purge the Initial setup one to free some space', ['Today 03:00', 'Initial setup'], 'remark'],
  ])('%s', expectReading)
})

describe('a remark, or a word shared by chance', () => {
  test.each([
    ["I'd rather fly on the 7th with Ryanair.", ['TAP 1351', 'easyJet 8717'], 'new-topic'],
    ['Singapore costs about 20% more, according to finance.', ['us-east-1', 'ap-southeast-1 | Singapore'], 'remark'],
    [
      'its off by 2 days not 1',
      ['Quick fix: patch the off-by-one in the date range', 'Proper fix: store all dates in UTC'],
      'remark',
    ],
    ['i keep getting notifications from repos i dont work on', ['web-frontend', 'notifications'], 'remark'],
  ])('%s', expectReading)
})

describe('an answer in the person’s own words', () => {
  test.each([
    ['room with a view', rooms, 'ambiguous Maple room + Cedar room + Birch room', { allowOther: true }],
    ['cedarwood', rooms, 'other', { allowOther: true }],
    ['big cedar', rooms, 'other', { allowOther: true }],
    ['not cedar, the garden', rooms, 'other', { allowOther: true }],
    ['is there parking?', rooms, 'question', { allowOther: true }],
  ])('%s', expectReading)
})

describe('pauses, and requests that sound like them', () => {
  test.each([
    ['hmm, maybe', rooms, 'hesitate'],
    ['??', rooms, 'hesitate'],
    ['not sure, call Dana', rooms, 'new-topic'],
    ['not sure, what is the wifi code?', rooms, 'new-topic'],
    ['hmm what', rooms, 'question'],
    ['maybe this one, maybe the other', rooms, 'reject'],
    ['all in one go', rooms, 'unclear'],
    ["Hmm, I'm not sure who'd be best.", ['Aisha Rahman', 'Ben Carter'], 'hesitate'],
    [
      "I'm not certain. Let me look through my receipts.",
      ['Berlin conference', 'Client dinner, March | €214.00 · 1 receipt'],
      'hesitate',
    ],
    ["Hang on, I'm checking my diary.", ['Weekly 1:1 with Tom', 'Design critique'], 'hesitate'],
    ['no idea what a snapshot test is', ['Yes, regenerate all snapshots', "No, I'll review them myself"], 'question'],
  ])('picks nothing by "%s"', expectReading)
})

describe('questions about the options, and about other things', () => {
  test.each([
    ['what is my balance', rooms, 'new-topic'],
    ['is there parking', rooms, 'new-topic'],
    ['is cedar free', rooms, 'question'],
    ['how big are they', rooms, 'question'],
    ['is there a reason the api has to come before the ui', ['REST API endpoints', 'Team settings UI'], 'question'],
    ['Do these show my pension contributions?', ['September 2025', 'August 2025'], 'question'],
    ['which ones safest', ['Rebase onto main', 'Merge main into the branch'], 'question'],
    [
      'does running it lock the orders table?',
      ['Yes, run the migration now', 'No, let me review the SQL first'],
      'question',
    ],
    [
      'is rollback safe with the new column there?',
      ['Roll back to the previous release (Recommended)', 'Turn off the feature flag'],
      'question',
    ],
    ['is delivery the same price for all of them', ['Home', 'Work'], 'question'],
    ['do you accept American Express', ['07:12 Express', '08:30 Regional'], 'remark'],
    ['people would riot if we took dark mode away', ['new-checkout-flow', 'dark-mode'], 'remark'],
  ])('picks nothing by "%s"', expectReading)
})

describe('refusing an option', () => {
  test.each([
    ['which is the other one?', rooms, 'question'],
    ['not the panel', panels, 'reject'],
    ['not maple or birch', rooms, 'reject Maple room + Birch room'],
    ["finance still hasn't approved my expenses", ['Alex Chen', 'Alex Whitfield | Finance'], 'remark'],
  ])('%s', expectReading)
})

describe('refusing the whole list', () => {
  test.each([
    ['these are all ugly', rooms, 'reject-list'],
    ["those aren't it", rooms, 'reject-list'],
    ['nothing fits', rooms, 'reject-list'],
    ['a different building', rooms, 'reject-list', { rest: 'a different building' }],
    ['all the people', rooms, 'unclear'],
    [
      'read the groups from Okta, dont store any of this ourselves',
      ['Option 1: An is_admin boolean on users', 'Option 2: A role column with an enum'],
      'new-topic',
    ],
    [
      'meh, all of them are kinda bland. got any others',
      ['Lead with the time saved', 'Lead with the pain point'],
      'reject-list',
    ],
    [
      'the person i want isnt listed',
      ['Aisha Rahman', 'Ben Carter'],
      'reject-list',
      { rest: 'the person i want isnt listed' },
    ],
    [
      'no me convence ninguna de las tres',
      ['Reemplazar el original', 'Conservar ambos', 'Omitir este archivo'],
      'reject-list',
      { locale: es },
    ],
    ["doesn't belong in any of em", ['Meals', 'Travel'], 'reject-list'],
    ["Don't see it in that list.", ['web-frontend', 'mobile-ios'], 'reject-list'],
    ['hast du noch andere?', ['Jahresbudget.xlsx', 'Protokoll Teamrunde.docx'], 'reject-list', { locale: de }],
    ['tomasz no showed so theres nothing to read', ['Priyanka Nair', 'Tomasz Zielinski'], 'confirm Tomasz Zielinski'],
  ])('picks nothing by "%s"', expectReading)
})

describe('requests and hints', () => {
  test.each([
    ['may I see', slots, 'unclear'],
    ['can u make me a logo', ['All subscribers', 'Active customers'], 'new-topic'],
    ['we use a custom one called Blocker, set that', ['Low', 'Normal'], 'new-topic'],
    ['パスワードを変更したい', ['請求書', '見積書'], 'new-topic', { locale: ja }],
    [
      'rubocop is complaining about method length in user.rb',
      ['Eager load the authors with includes', 'Store the author name on the posts table'],
      'new-topic',
    ],
  ])('%s', expectReading)
})

describe('several mentions in one reply', () => {
  test.each([
    [
      'Usually I go to Dr. Patel, however Mondays are impossible now, so Dr. Nguyen please.',
      ['Dr. Patel', 'Dr. Nguyen'],
      'select Dr. Nguyen',
      { rest: 'Usually I go to Dr. Patel, however Mondays are impossible now' },
    ],
    [
      'Japanese, in the polite register, as we launch in Tokyo next month.',
      ['Japanese', 'Polish'],
      'select Japanese',
      { rest: 'in the polite register, as we launch in Tokyo next month.' },
    ],
    [
      "Go back to v3.7.9; that's the last one I trust.",
      ['v3.7.9', 'v3.7.5'],
      'select v3.7.9',
      { rest: expect.any(String) },
    ],
    [
      'keep jonathan',
      ['Jonathan Reyes', 'Keep both'],
      'select Jonathan Reyes',
      { text: 'Two contacts look like duplicates. Which record should I keep?' },
    ],
    [
      'The SUV, with a child seat.',
      ['SUV', 'Minivan | Chrysler Pacifica · 7 seats · $89/day'],
      'select SUV',
      { rest: 'with a child seat.' },
    ],
    [
      'kids wanted pepperoni but im paying so bbq chicken',
      ['Pepperoni', 'BBQ chicken'],
      'select BBQ chicken',
      { rest: 'kids wanted pepperoni but im paying' },
    ],
    [
      "No, I'm tethered to my phone, so skip those tests.",
      ['Yes, install all browsers', 'No, skip the browser tests'],
      'select No, skip the browser tests',
      { rest: "I'm tethered to my phone" },
    ],
  ])('picks by "%s"', expectReading)

  test.each([
    [
      'staging first, and production as a fallback',
      servers,
      'ambiguous staging + production',
      { rest: 'as a fallback' },
    ],
    ['staging for now, production later', servers, 'confirm staging'],
    [
      'blur for email, as you type for password',
      ['On blur (Recommended)', 'As the user types'],
      'confirm On blur (Recommended)',
    ],
  ])('asks about "%s"', expectReading)
})

describe('taking a pick back', () => {
  test.each([
    ["I'd love cedar but can't", rooms, 'reject'],
    ['the second, sorry, misread, the first', ['Mutual NDA', 'One-way NDA'], 'confirm Mutual NDA'],
  ])('%s', expectReading)
})

describe('ways out', () => {
  test.each([
    ['can I cancel?', rooms, 'confirm-exit'],
    ['cancel the transfer', rooms, 'exit', { rest: 'cancel the transfer' }],
    ["I don't need it anymore", rooms, 'exit'],
    ['...', rooms, 'hesitate'],
    ['cancel this long overdue annual booking request', rooms, 'new-topic'],
    ['stop staging', servers, 'remark'],
    ["Actually, I'll leave everything as it is. Goodbye.", ['Paris, 14–17 Feb', 'Tokyo, 2–12 Apr'], 'exit'],
    [
      'forget the join im gonna do it in excel',
      ['customer_id', 'email'],
      'exit',
      { rest: 'forget the join im gonna do it in excel' },
    ],
  ])('%s', expectReading)
})

describe('what is left over', () => {
  test.each([
    ['staging, delete it', servers, 'select staging', { request: 'delete a server' }],
    [
      'draft the follow up and cc martin',
      ['List the decisions and action items only', 'Draft a follow-up email to the attendees'],
      'select Draft a follow-up email to the attendees',
      { rest: 'cc martin' },
    ],
  ])('%s', expectReading)
})

describe('which mention decides, and whether it is worth asking about', () => {
  test.each([
    ['CEDAR   ROOM', rooms, 'select Cedar room'],
    [
      'yes keep a backup',
      ['Yes, delete them', 'Yes, but keep a backup', 'No, keep them'],
      'select Yes, but keep a backup',
    ],
    ['6pm', times, 'select 6 pm'],
    [
      'maple and birch, add chairs',
      rooms,
      'select-many Maple room + Birch room',
      { multiple: true, rest: 'add chairs' },
    ],
    [
      'maple and birch, is parking free?',
      rooms,
      'select-many Maple room + Birch room',
      { multiple: true, rest: 'is parking free?' },
    ],
    [
      'yes but use pnpm not npm',
      ['Yes, install it', 'No, find a way without new dependencies'],
      'confirm Yes, install it',
    ],
  ])('picks by "%s"', expectReading)

  test.each([
    ['ok the printer broke', answers, 'confirm Yes, delete them'],
    ['use staging 3', servers, 'confirm staging'],
    ['ceder', rooms, 'confirm Cedar room', { allowOther: true }],
    ['yes but hurry', answers, 'confirm Yes, delete them'],
    ['the second suite', rooms, 'confirm Cedar room', { type: 'workspace' }],
    [
      'sácalo de la 0937 y ya lo repongo el mes que viene',
      ['Cuenta nómina', 'Ahorro vacaciones | termina en 0937'],
      'confirm Ahorro vacaciones',
      { locale: es },
    ],
    [
      '400 single msg keep it simple',
      ['Return 422 with a list of field errors', 'Return 400 with a single message'],
      'confirm Return 400 with a single message',
    ],
  ])('asks about "%s"', expectReading)

  test.each([
    ['/new', rooms, 'new-topic', { allowOther: true }],
    ['cedar flooded again', rooms, 'question', { type: 'selection_only' }],
    ['die taugen alle nichts', ['Alster', 'Elbe'], 'reject-list', { locale: de, rest: 'die taugen alle nichts' }],
    ["Send my brother-in-law Pete; he's a licensed plumber.", ['Rapid Plumbing', 'Marco the handyman'], 'remark'],
    [
      'Section comments are what the last guy tried, and look where we are.',
      ['Split it by domain (Recommended)', 'Leave the file alone and add section comments'],
      'remark',
    ],
  ])('picks nothing by "%s"', expectReading)
})
