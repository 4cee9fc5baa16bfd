// The replies are model-written. Those with a list of their own are cut down from the evals' tuning cases.
import { describe, expect, test } from 'vitest'
import { es } from '../../locales/es'
import { ja } from '../../locales/ja'
import { expectReading } from '../testing/expect-reading'
import { answers, fixes, people, seats, servers, slots } from '../testing/lists'
import { rooms } from '../testing/read'

describe('a name that is only talked about', () => {
  test.each([
    [
      'use drizle, prisma cold starts killed us on the last project',
      ['Prisma', 'Drizzle (Recommended)'],
      'select Drizzle (Recommended)',
      { rest: 'prisma cold starts killed us on the last project' },
    ],
  ])('picks by "%s"', expectReading)

  test.each([
    ['cedar is free, take that later', rooms, 'confirm Cedar room', { doubt: 'it fits no known way of choosing' }],
    ['cedar would be handy', rooms, 'confirm Cedar room', { doubt: 'it fits no known way of choosing' }],
    ['swap the parser', fixes, 'confirm Patch the parser', { doubt: 'it fits no known way of choosing' }],
    ['use big cedar', rooms, 'confirm Cedar room', { doubt: 'it fits no known way of choosing' }],
    ['2 lol what a dump', rooms, 'confirm Cedar room', { doubt: 'it fits no known way of choosing' }],
    [
      'scrap it allergen info is wrong and the glue wont come off',
      ['Quarantine the whole batch', 'Scrap it | write-off $11,200'],
      'confirm Scrap it',
      { doubt: 'it fits no known way of choosing' },
    ],
    [
      'lets build C using next-themes',
      [
        'Option A: Follow the system setting',
        'Option B: Manual toggle saved in localStorage',
        'Option C: Three-way switch for light, dark and system (Recommended)',
      ],
      'confirm Option C: Three-way switch for light, dark and system (Recommended)',
      { doubt: 'it fits no known way of choosing' },
    ],
    [
      'put cohen on and turn it up a bit',
      ['Leonard Cohen', 'Jeff Buckley'],
      'confirm Leonard Cohen',
      { doubt: 'it fits no known way of choosing' },
    ],
    [
      'I tried to cherry-pick these yesterday and ended up with duplicates everywhere.',
      ['Rebase onto main', 'Cherry-pick my commits onto a fresh branch'],
      'confirm Cherry-pick my commits onto a fresh branch',
      { doubt: 'it fits no known way of choosing' },
    ],
    [
      "fitter says solid will warp so we're going engineered",
      ['Solid oak', 'Engineered wood'],
      'confirm Engineered wood',
      { doubt: 'it fits no known way of choosing' },
    ],
    [
      'the 0142 number is still mine, send there',
      ['Text message | ending 0142', 'Email'],
      'confirm Text message',
      { doubt: 'it fits no known way of choosing' },
    ],
    [
      "second one hm no she's off that day do the first",
      ['Decline the vendor demo', 'Move the one-to-one to Friday'],
      'confirm Decline the vendor demo',
      { doubt: 'the choice may be another’s, or old' },
    ],
    [
      'orgo chem, god help me',
      ['Intro to Statistics', 'Organic Chemistry'],
      'confirm Organic Chemistry',
      { doubt: 'it fits no known way of choosing' },
    ],
  ])('asks about "%s"', expectReading)

  test.each([
    ['we need 6 walls painted in cedar', rooms, 'remark', { doubt: 'it fits no known way of choosing' }],
    ['cedar room delete it', rooms, 'remark', { doubt: 'it is the subject of another verb' }],
    [
      'upgrade staging',
      servers,
      'remark',
      {
        text: 'The upgrade failed on 2 hosts. Which host should I inspect?',
        doubt: 'it is the object of another verb',
      },
    ],
    [
      'I already tried turning off strict and the build still dies with TS2307',
      [
        'Fix the type errors in each affected file',
        'Relax the strict settings in tsconfig.json | The build passes right away, but the type errors stay hidden',
      ],
      'remark',
      { doubt: 'it is the object of another verb' },
    ],
    ['he was so friendly before we signed', ['Friendly', 'Formal'], 'remark'],
    [
      'cancel my yoga booking from last week i got charged anyway',
      ['Vinyasa Yoga', 'Boxing Fundamentals | Wed 19:30 · with Dee'],
      'remark',
      { doubt: 'it is the object of another verb' },
    ],
    [
      'Sam added a retry in March and look where that got us',
      ['Mock the clock so the test is deterministic', 'Add a retry with exponential backoff'],
      'remark',
      { doubt: 'it is the object of another verb' },
    ],
    [
      "Nothing's ever really free.",
      ['Subscribe monthly', 'Switch to the free tier'],
      'remark',
      { doubt: 'it is the object of another verb' },
    ],
  ])('picks nothing by "%s"', expectReading)
})

describe('a name’s own verb, and approval', () => {
  test.each([
    ['cedar is the one', rooms, 'select Cedar room'],
    ['cedar perfect', rooms, 'select Cedar room'],
    ['cedar is all I need', rooms, 'select Cedar room'],
    [
      'B to match how the admin app is laid out',
      ['A) By feature', 'B) By layer'],
      'select B) By layer',
      { rest: 'to match how the admin app is laid out' },
    ],
    ['じゃあプレミアムがいいです', ['ライトプラン', 'プレミアムプラン'], 'select プレミアムプラン', { locale: ja }],
    ['heat map w hours on the x axis', ['Line chart', 'Heatmap'], 'select Heatmap', { rest: 'w hours on the x axis' }],
  ])('picks by "%s"', expectReading)

  test.each([
    ['cedar is the one we had', rooms, 'confirm Cedar room', { doubt: 'few of its words are the option’s' }],
    ['b add chairs', rooms, 'confirm Cedar room', { doubt: 'it fits no known way of choosing' }],
    ['cedar good grief', rooms, 'confirm Cedar room', { doubt: 'it fits no known way of choosing' }],
    [
      'four oh five works',
      ['6:15 AM nonstop', '11:40 AM via Denver', '4:05 PM via Chicago', '10:50 PM red-eye'],
      'confirm 4:05 PM via Chicago',
      { doubt: 'it fits no known way of choosing' },
    ],
  ])('asks about "%s"', expectReading)

  test.each([
    [
      'Postgres is sitting at 90% CPU as it is, so that would be asking for trouble.',
      ['Store sessions in Redis', 'Keep sessions in the Postgres database'],
      'remark',
      { doubt: 'it is the subject of another verb' },
    ],
    [
      'grace just texted me shes taking another job',
      ['Priyanka Nair', 'Grace Adeyemi'],
      'remark',
      { doubt: 'it is the subject of another verb' },
    ],
    ['my annual balance looks wrong it should be 17', ['Annual leave', 'Sick leave'], 'remark'],
    [
      'our timeline is totally unrealistic lol',
      ['Board', 'Timeline'],
      'remark',
      { doubt: 'it is the subject of another verb' },
    ],
  ])('picks nothing by "%s"', expectReading)
})

describe('ways of choosing', () => {
  test.each([
    ['check my cedar', rooms, 'select Cedar room', { text: 'Two rooms are free. Which room should I book?' }],
    ['we need 6 seats in the cedar room', rooms, 'select Cedar room'],
    [
      'still chasing receipts is gold, use it',
      ['Lead with the time saved', 'Lead with the pain point | "Still chasing receipts?"'],
      'select Lead with the pain point',
      { rest: expect.any(String) },
    ],
  ])('picks by "%s"', expectReading)

  test.each([
    ['the best cedar fell', rooms, 'confirm Cedar room', { doubt: 'it fits no known way of choosing' }],
    [
      'ok what time is it',
      answers,
      'confirm Yes, delete them',
      { doubt: 'more comes with the answer than its label says' },
    ],
    [
      'The price is going up to $29 next month.',
      ['Lead with the time saved', 'Lead with the price | "Bookkeeping from $19 a month"'],
      'confirm Lead with the price',
      { doubt: 'it fits no known way of choosing' },
    ],
    [
      "The board meets on Thursday, and they'll be asking about this.",
      ['Board', 'Timeline'],
      'confirm Board',
      { doubt: 'it fits no known way of choosing' },
    ],
    [
      'fix it for 24, I want to stop thinking about it',
      ['Fixed 12 months', 'Fixed 24 months'],
      'confirm Fixed 24 months',
      { doubt: 'it is put off' },
    ],
    [
      '3. I already have a hetzner box with ubuntu 24.04, give me the commands one by one',
      ['Deploy to Vercel (Recommended)', 'Containerize and deploy to Fly.io', 'Set up a VPS with Nginx and PM2'],
      'confirm Set up a VPS with Nginx and PM2',
      { doubt: 'another option may be wanted too' },
    ],
    [
      'more data would be nice if we had money. smaller model then',
      ['Switch to a smaller model', 'Collect more labeled data'],
      'confirm Switch to a smaller model',
      { doubt: 'it comes up in passing' },
    ],
  ])('asks about "%s"', expectReading)

  test.each([
    [
      '2 immediately followed by 3',
      [
        'Roll back to the previous release (Recommended) | Restores service in about two minutes',
        'Turn off the feature flag',
        'Ship a hotfix for the null check',
      ],
      'remark',
      { doubt: 'it fits no known way of choosing' },
    ],
    [
      'Everyone at the company is off sick this week, it seems.',
      ['Only me', 'Everyone at the company'],
      'remark',
      { doubt: 'it is the subject of another verb' },
    ],
  ])('picks nothing by "%s"', expectReading)
})

describe('what follows a pick, and what comes before it', () => {
  test.each([
    ['what about parking and take cedar', rooms, 'select Cedar room', { rest: 'what about parking' }],
    ["yes, don't ask again", answers, 'select Yes, and always delete them'],
    ["cedar but don't tell Ann", rooms, 'select Cedar room', { rest: "don't tell Ann" }],
    ['first, thanks', rooms, 'select Maple room'],
    ['2 lol', rooms, 'select Cedar room'],
    ['maple was noisy. cedar', rooms, 'select Cedar room', { rest: 'maple was noisy.' }],
    ['cedar, I will pay later with a voucher', rooms, 'select Cedar room', { rest: 'I will pay later with a voucher' }],
    [
      'augmentation, but no horizontal flips, these are xrays',
      ['Add dropout and weight decay', 'Add data augmentation | Random crops and flips on the training data'],
      'select Add data augmentation',
      { rest: 'no horizontal flips, these are xrays' },
    ],
    ['nooo i havent proofread it', ['Yes', 'No'], 'select No', { rest: 'i havent proofread it' }],
    [
      'Revert it. The iOS app depends on that shape and we cant ship an update for 2 weeks',
      ['Update the tests to match the new format', 'Revert the response to the old format'],
      'confirm Revert the response to the old format',
      { rest: 'The iOS app depends on that shape and we cant ship an update for 2 weeks' },
    ],
  ])('picks by "%s"', expectReading)

  test.each([
    ["cedar, it's not free", rooms, 'confirm Cedar room', { doubt: 'an objection follows' }],
    ['cedar I already tried', rooms, 'confirm Cedar room', { doubt: 'it says how things stand' }],
    ['never mind cedar', rooms, 'confirm Cedar room', { doubt: 'the way out before it may drop only it' }],
    ['cedar lol', rooms, 'confirm Cedar room', { doubt: 'it may be said in scorn' }],
    [
      'by and large I prefer her earlier novels',
      ['Hardcover', 'Large print'],
      'confirm Large print',
      { doubt: 'it comes up in passing' },
    ],
    ['he works at a law firm', ['Friendly', 'Firm'], 'confirm Firm'],
  ])('asks about "%s"', expectReading)

  test.each([
    [
      'at what size does offset actually get slow',
      [
        'Option A - Offset and limit | Supports jumping to a page but slows down on large tables',
        'Option B - Cursor-based (Recommended)',
      ],
      'question',
    ],
  ])('picks nothing by "%s"', expectReading)
})

describe('what may follow a name in its clause', () => {
  test.each([
    ['cedar room tomorrow at 3', rooms, 'select Cedar room', { rest: 'tomorrow at 3' }],
    ['use the cedar room suite tomorrow', rooms, 'select Cedar room', { rest: 'use the cedar room suite tomorrow' }],
    [
      'el intercity descartado, llego tardísimo',
      ['AVE', 'Intercity'],
      'confirm Intercity',
      { locale: es, doubt: 'it fits no known way of choosing' },
    ],
    [
      'sorry for the late reply',
      ['Driver was late', 'Wrong route'],
      'confirm Driver was late',
      { doubt: 'it fits no known way of choosing' },
    ],
    [
      '亮さんは先月退職されましたよ',
      ['佐藤 健一', '佐藤 亮'],
      'remark',
      { locale: ja, doubt: 'it is the subject of another verb' },
    ],
    [
      'email the owner say its for a uni project',
      ['Use their official API with your key', 'Email the site owner for permission'],
      'confirm Email the site owner for permission',
      { rest: 'say its for a uni project' },
    ],
    [
      'go with the mat view and refresh hourly from pg_cron',
      [
        'Add a composite index on (tenant_id, created_at) (Recommended)',
        'Precompute the totals in a materialized view | Needs a scheduled refresh, so results may be stale',
      ],
      'select Precompute the totals in a materialized view',
      { rest: expect.any(String) },
    ],
  ])('%s', expectReading)
})

describe('which word governs a name', () => {
  test.each([
    ['do cedar', rooms, 'select Cedar room'],
    [
      'ask before each edit this is the payments code',
      ['Implement it and auto-accept edits', 'Implement it and ask before each edit'],
      'confirm Implement it and ask before each edit',
      { doubt: 'it fits no known way of choosing' },
    ],
    ["It's helm-charts that I mean.", ['web-frontend', 'helm-charts'], 'select helm-charts'],
  ])('%s', expectReading)
})

describe('words that may not mean the option', () => {
  test.each([
    ['the cheapest class', slots, 'select Swim'],
    ['from the bottom the third', rooms, 'select Maple room'],
    [
      'The one for £38, I come for listening and not for to see.',
      ['Stalls row F', 'Upper circle row K | £38, restricted view'],
      'select Upper circle row K',
      { rest: expect.any(String) },
    ],
    [
      'direct one, ive got a pram',
      ['07:12 Express | direct', '08:30 Regional'],
      'select 07:12 Express',
      { rest: 'ive got a pram' },
    ],
    ['just this once', ['Allow this once', 'Always allow npm commands in this project'], 'select Allow this once'],
    [
      'Put it in Tokyo, next to the game servers.',
      ['us-east-1', 'ap-northeast-1 | Tokyo'],
      'select ap-northeast-1',
      { rest: 'next to the game servers.' },
    ],
    [
      'by ip, this is for the login route so theres no user yet',
      ['Per IP address', 'Per authenticated user'],
      'select Per IP address',
      { rest: 'this is for the login route so theres no user yet' },
    ],
    ['一番早い時間で', ['9:00', '11:30'], 'select 9:00', { locale: ja, rest: expect.any(String) }],
    [
      'Stick to the files you touched, or the review will be unreadable.',
      ['Fix them all in one commit', 'Fix only the files I touched'],
      'select Fix only the files I touched',
      { rest: expect.any(String) },
    ],
    [
      'Proceed with the 1st option',
      ['Keep the newest record and delete the rest', 'Merge the duplicates into one record'],
      'select Keep the newest record and delete the rest',
    ],
    [
      "I'll wait for Okafor, only one I'm not scared of",
      ['Dr. Patel', 'Dr. Okafor'],
      'select Dr. Okafor',
      { rest: expect.any(String) },
    ],
  ])('picks by "%s"', expectReading)

  test.each([
    ['use staging b', servers, 'confirm staging', { doubt: 'the name is not quite the option’s' }],
    ['$20, what a ripoff', slots, 'confirm Spin', { doubt: 'it rests on the sublabel' }],
    ['the one near a warm radiator', seats, 'confirm Booth', { doubt: 'it rests on the sublabel' }],
    ['mark it as urgent', people, 'confirm Mark Ray', { doubt: 'the word is used as a verb' }],
    [
      'The first build of the day takes eleven minutes.',
      ['Switch to a multi-stage build', 'Change the base image to Alpine'],
      'confirm Switch to a multi-stage build',
      { doubt: 'the position may be among other things' },
    ],
    ["I'd prefer you didn't record, thanks", ['Yes, I agree', "No, don't record"], "select No, don't record"],
    [
      'half of these meetings could be emails',
      [
        'Decline the budget meeting and ask for notes',
        'Attend the first half of each',
        'Send a delegate to the budget meeting',
      ],
      'confirm Attend the first half of each',
      { doubt: 'the name is not quite the option’s' },
    ],
    [
      'in general I avoid big crowds',
      ['General admission', 'Reserved seat'],
      'confirm General admission',
      { doubt: 'one word of the name is in a phrase' },
    ],
    [
      'the text on this page is tiny',
      ['Text message', 'Email code'],
      'confirm Text message',
      { doubt: 'the word is used as a verb' },
    ],
    [
      'lets begin with postgres fts, can always add meilisearch later',
      [
        'Option 1: Postgres full-text search',
        'Option 4: Semantic search with pgvector | Uses Postgres and an embeddings API',
      ],
      'confirm Option 1: Postgres full-text search',
      { doubt: 'the name is not quite the option’s' },
    ],
  ])('asks about "%s"', expectReading)
})
