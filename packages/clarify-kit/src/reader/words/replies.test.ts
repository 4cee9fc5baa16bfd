// The replies are model-written. Those with a list of their own are cut down from the evals' tuning cases.
import { describe, expect, test } from 'vitest'
import { de } from '../../locales/de'
import { es } from '../../locales/es'
import { expectReading } from '../testing/expect-reading'
import { answers, fixes, marked, people, seats, servers, slots, tools } from '../testing/lists'
import { panels, rooms } from '../testing/read'

describe('badges and times in labels', () => {
  test.each([
    ['legl', people, 'confirm Mark Ray'],
    ['630', slots, 'select Spin'],
    ['your recommendation', marked, 'select 2. Merge branches (Recommended)'],
    ['just ppl i invite and no resharing', ['Only me', 'People I invite'], 'confirm People I invite'],
    [
      'A with N=20',
      ['Option A: Send the last N messages', 'Option B: Summarize older messages'],
      'confirm Option A: Send the last N messages',
      { rest: expect.any(String) },
    ],
    [
      'zod validaiton, email required, phone optional, name max 80',
      [
        'Add unit tests for the new endpoint | Covers the success path and validation errors',
        'Add input validation with Zod',
      ],
      'select Add input validation with Zod',
      { rest: 'email required, phone optional, name max 80' },
    ],
  ])('%s', expectReading)
})

describe('common words that an option or the question has too', () => {
  test.each([
    [
      'cedar room for two',
      rooms,
      'select Cedar room',
      { text: 'Two rooms are free. Which room should I book?', rest: 'for two' },
    ],
    ['a window', seats, 'select Corner'],
    ['the open one', tools, 'select Open invoices'],
    ['e :d', panels, 'select Links Panel E'],
    ['use thread::scope', ['Clone the config for each thread', 'Use scoped threads'], 'confirm Use scoped threads'],
    [
      "no they're going to diverge soon",
      ['Yes, extract a shared helper', 'No, keep them separate'],
      'select No, keep them separate',
      { rest: "they're going to diverge soon" },
    ],
    [
      'Every plot thread stays. Trim the description.',
      ['Cut the subplot about the brother', 'Trim description throughout'],
      'select Trim description throughout',
      { rest: 'Every plot thread stays.' },
    ],
  ])('picks by "%s"', expectReading)

  test.each([
    ['compare them', tools, 'confirm Compare plans'],
    ['open', tools, 'confirm Open invoices'],
  ])('asks about "%s"', expectReading)

  test.each([
    [
      'please upgrade staging',
      servers,
      'remark',
      { text: 'The upgrade failed on 2 hosts. Which host should I inspect?' },
    ],
    [
      'which handles slopes and stairs better',
      ['Option 1: CharacterController', 'Option 2: Rigidbody with forces'],
      'question',
      { text: "How should the player's movement be handled?" },
    ],
    [
      'engineering never reads docs anyway',
      ['Onboarding Checklist', 'Engineering Onboarding Guide'],
      'remark',
      { text: 'Which document did you mean?' },
    ],
  ])('picks nothing by "%s"', expectReading)
})

describe('labels that give their own place', () => {
  test.each([
    ['b', marked, 'select 2. Merge branches (Recommended)'],
    [
      'B with a sun/moon icon. default dark',
      [
        'Option A: Follow the system setting',
        'Option B: Manual toggle saved in localStorage',
        'Option C: Three-way switch for light, dark and system (Recommended) | The user picks, and the system setting is the default',
      ],
      'select Option B: Manual toggle saved in localStorage',
      { text: 'How would you like dark mode implemented?', rest: 'with a sun/moon icon. default dark' },
    ],
  ])('%s', expectReading)
})

describe('slips, short forms and abbreviations', () => {
  test.each([
    ['rewriting', fixes, 'select Rewrite the module'],
    ['backgroundqueue', tools, 'select Background queue'],
    ['taging', servers, 'confirm staging'],
    ['dana l', people, 'select Dana Lee'],
    [
      'go for c',
      ['Option A: Incremental migration', 'Option B: Convert everything at once', 'Option C: JSDoc types with checkJs'],
      'select Option C: JSDoc types with checkJs',
      { text: 'How should we migrate the codebase to TypeScript?' },
    ],
    [
      'taem, but dont start charging until the 1st',
      ['Starter', 'Team'],
      'select Team',
      { rest: 'dont start charging until the 1st' },
    ],
    [
      'playwrigth, chromium only. cover login and checkout to begin with',
      ['Option 1: Playwright (Recommended)', 'Option 2: Cypress'],
      'select Option 1: Playwright (Recommended)',
      { rest: 'chromium only. cover login and checkout to begin with' },
    ],
    ['air pods', ['MacBook Air 13"', 'AirPods Pro'], 'select AirPods Pro'],
  ])('picks by "%s"', expectReading)

  test.each([
    ['prd', servers, 'confirm production'],
    ['secnd', rooms, 'confirm Cedar room', { type: 'workspace' }],
    ['bq', tools, 'confirm Background queue'],
    [
      'well that thread escalated quickly',
      ['Remove it', 'Escalate to Trust and Safety'],
      'confirm Escalate to Trust and Safety',
    ],
    ['curry für vier personen', ['Käsespätzle', 'Gemüsecurry'], 'confirm Gemüsecurry', { locale: de }],
    ['txt me', ['Text message', 'Email'], 'confirm Text message'],
  ])('asks about "%s"', expectReading)

  test.each([
    [
      "oh it's fixed itself, bye",
      ['No connection at all', "Wi-Fi doesn't reach some rooms"],
      'exit',
      { rest: "oh it's fixed itself" },
    ],
    ["I'm running on four hours of sleep", ['Upper body', 'Easy run'], 'remark'],
    ['8821 is my ex wifes number', ['Text message to •••• 8821', 'Email to j•••@mail.example'], 'remark'],
  ])('picks nothing by "%s"', expectReading)
})

describe('words of the question', () => {
  test.each([
    [
      'host staging',
      servers,
      'select staging',
      { text: 'The upgrade failed on 2 hosts. Which host should I inspect?' },
    ],
    ['2', servers, 'select production', { text: 'The upgrade failed on 2 hosts. Which host should I inspect?' }],
    [
      'i work mondays',
      ['Monday 10 March, 9:15 AM', 'Tuesday 11 March, 2:30 PM'],
      'confirm Monday 10 March, 9:15 AM',
      { text: 'Dr. Patel has these openings. Which works for you?' },
    ],
    [
      'Run them back through the labeller on line 2.',
      ['Quarantine the whole batch', 'Relabel by hand'],
      'remark',
      { text: 'Line 3 has a labelling fault. What should happen to the batch?' },
    ],
    [
      "I'm leaving Friday so make Morgan owner",
      ['Viewer', 'Owner'],
      'select Owner',
      { text: 'What access should Morgan have to the folder?', rest: "I'm leaving Friday" },
    ],
    [
      'block mir den mit 12 Plätzen',
      ['Alster', 'Speicher | 12 Plätze'],
      'select Speicher',
      { text: 'Welchen Raum soll ich für das Meeting blocken?', locale: de },
    ],
    [
      "Order 48377. The tracking hasn't updated in days.",
      ['Wireless headphones', 'Running shoes | #48377 · Shipped 9 May · $84.50'],
      'select Running shoes',
      { text: 'Which order do you need help with?', rest: "The tracking hasn't updated in days." },
    ],
  ])('%s', expectReading)
})

describe('words that an option negates', () => {
  test.each([['nope keep them', answers, 'select No, keep them']])('%s', expectReading)
})

describe('words that depend on their neighbours', () => {
  test.each([
    ['the option one', rooms, 'select Maple room'],
    ['over $12', slots, 'select Spin'],
    ['cedar too', rooms, 'select Cedar room'],
    ['cedar over birch', rooms, 'select Cedar room'],
    [
      'that table has more indexes than a library already',
      ['Add a composite index on customer and date', 'Partition the table by month'],
      'remark',
    ],
    ['Easier said than done.', ['Backlog', 'Done'], 'remark'],
    ['14C, please. I get up a lot.', ['12A', '14C'], 'select 14C', { rest: 'I get up a lot.' }],
    [
      'All messages, at least until the launch is over.',
      ['All messages', 'Mentions only'],
      'select All messages',
      { rest: 'at least until the launch is over.' },
    ],
    ['el de abajo', ['Modo claro', 'Modo oscuro'], 'select Modo oscuro', { locale: es }],
  ])('%s', expectReading)
})
