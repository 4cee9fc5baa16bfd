import { describe, expect, test } from 'vitest'
import { expectNoPick } from './testing/no-pick'
import { brief, panels, read } from './testing/read'

const plans = ['Free | $0', 'Pro | $12/month', 'Team | $30/month']
const files = [
  'Q3 Report | Finance',
  'Budget | Finance',
  'Meeting notes | Team',
  'Roadmap | Product',
  'Onboarding | HR',
]
const pages = ['Profile', 'Billing', 'Calendar', 'Team members', 'Help']
const people = ['Dana Smith | Marketing', 'Dana Lee | Engineering']
const invoices = ['Invoice 1042 | $300, March 3', 'Invoice 1043 | $120, April 9', 'Invoice 1051 | $950, May 20']

describe.each(
  Object.entries({
    'a position word about something else': [
      files,
      ['open the last email', 'confirm Onboarding | HR'],
      ['open my first invoice', 'confirm Q3 Report | Finance'],
      ['my former manager', 'confirm Q3 Report | Finance'],
      [
        'I want to see them first',
        'ambiguous Q3 Report | Finance + Budget | Finance + Meeting notes | Team + Roadmap | Product + Onboarding | HR',
      ],
      ['at first', 'confirm Q3 Report | Finance'],
      ['top 3', 'ambiguous Q3 Report | Finance + Budget | Finance + Meeting notes | Team'],
    ],
    'a command that makes or changes something': [
      pages,
      ['add a meeting to my calendar', 'confirm Calendar'],
      ['change my profile picture', 'remark'],
      ['invite team members', 'remark'],
    ],
    'leaving or disliking': [
      plans,
      ['unsubscribe from pro', 'confirm Pro | $12/month'],
      ['switch from pro', 'remark'],
      ["I'll pass on pro", 'reject Pro | $12/month'],
      ["I'm tired of pro", 'reject Pro | $12/month'],
      ['no more pro', 'reject Pro | $12/month'],
      ['get me out of pro', 'confirm Pro | $12/month'],
      ['switch away from pro', 'remark'],
      ["I'd love pro but it's too expensive", 'confirm Pro | $12/month'],
    ],
    'ending or undoing': [
      plans,
      ['I want to pause pro', 'remark'],
      ["let's deactivate team", 'remark'],
      ['I need to turn off pro', 'remark'],
    ],
    supposing: [
      plans,
      ['if I pick pro will I be charged now', 'confirm Pro | $12/month'],
      ['and if we take the second one', 'confirm Pro | $12/month'],
    ],
    'between two, or like one': [
      ['Basic plan', 'Pro plan'],
      ['something between basic and pro', 'remark'],
      ['something like pro', 'remark'],
      ['the plan next to basic', 'ambiguous Basic plan + Pro plan', { forward: 'next to basic' }],
      ['pro is more than basic', 'remark'],
    ],
    'two places at once': [
      files,
      ['first to third', 'ambiguous Q3 Report | Finance + Budget | Finance + Meeting notes | Team'],
      ['third to first', 'unclear'],
    ],
    'a comparison': [invoices, ['show me the latest news', 'confirm Invoice 1051 | $950, May 20']],
    'a point of reference': [
      files,
      ['the one under roadmap', 'remark'],
      ['the one next to roadmap', 'remark'],
      ['similar to the roadmap', 'remark'],
    ],
    'how things stand': [
      plans,
      ['I have pro', 'confirm Pro | $12/month'],
      ['we already use pro', 'confirm Pro | $12/month'],
      ['I used to use pro', 'confirm Pro | $12/month'],
      ['I am on the pro plan', 'confirm Pro | $12/month'],
      ["I'm on free", 'confirm Free | $0'],
      ['let me check with my team', 'confirm Team | $30/month'],
      ['feel free to pick', 'unclear'],
    ],
    courtesy: [
      pages,
      ['thanks for the help', 'unclear'],
      ['can you help me', 'unclear'],
      ['I need help with my taxes', 'confirm Help'],
    ],
    'an owner': [people, ["Dana Lee's manager", 'confirm Dana Lee | Engineering'], ['the non-marketing one', 'remark']],
    'another word, one letter away': [pages, ["I'm willing", 'unclear'], ['open google calendar', 'confirm Calendar']],
    'taking it back': [
      files,
      ['second one no', 'reject Budget | Finance'],
      ['roadmap no thanks', 'reject Roadmap | Product'],
      ['roadmap never mind', 'exit', { forward: 'roadmap' }],
      ['roadmap. just kidding', 'reject'],
      ['roadmap, actually hold on', 'confirm Roadmap | Product'],
    ],
    'a quantity': [
      plans,
      ['give me 2 of them', 'new-topic'],
      ['any two', 'unclear'],
      ['-1', 'unclear'],
      [' -1', 'unclear'],
      ['12 seats', 'unclear'],
      ['I want 2 dollars', 'unclear'],
    ],
    'another day': [
      ['Today', 'Last night'],
      ['this night', 'confirm Last night'],
      ['I need a taxi today', 'confirm Today'],
    ],
    'one known name and one unknown': [
      invoices,
      ['1043 and 1099', 'confirm Invoice 1043 | $120, April 9'],
      ['1043 or 1099', 'confirm Invoice 1043 | $120, April 9'],
    ],
    'an abbreviation': [panels, ['e.g. the blue', 'new-topic']],
  }),
)('%s selects nothing', (_, [list, ...replies]) => {
  test.each(replies)('%s', (text, expected, also) => expectNoPick(text, list, expected, also))
})

test.each([
  [
    'all good',
    'ambiguous Q3 Report | Finance + Budget | Finance + Meeting notes | Team + Roadmap | Product + Onboarding | HR',
  ],
  ['budget to roadmap', 'ask'],
  ['everything from roadmap on', 'confirm Roadmap | Product'],
  ['roadmap and the tax file', 'confirm Roadmap | Product'],
])('"%s" submits no several', (text, expected) => expectNoPick(text, files, expected, { question: { multiple: true } }))

test.each(['delete account?', 'second?', 'maybe the second'])('"%s" is too unsure for a destructive option', (text) => {
  expect(brief(read(text, ['Keep', { label: 'Delete account', confirm: true }]))).toBe('confirm Delete account')
})

test('a verb that the request negates was not asked for', () => {
  expect(read('delete the second one', files, { request: "don't delete it" }).kind).toBe('remark')
})

describe('what is not for the list is handed back', () => {
  test.each([
    "I can't log in",
    "I didn't get my invoice",
    'upgrade my plan',
    'save changes',
    'I want a refund',
    'I need a second monitor',
    'can I see a preview?',
    'can you order lunch',
  ])('%s', (text) => expect(read(text, files).kind).toMatch(/^(new-topic|question)$/))

  test('a report of trouble', () => {
    expect(read("the second one doesn't load", files).kind).toBe('remark')
  })
})

test.each(['none of the above', 'none of these work', 'neither one fits', 'nothing matches'])(
  '"%s" has no detail in it',
  (text) => {
    expect(read(text, files)).toEqual({ kind: 'reject-list', rule: 'list-rejection' })
  },
)

test.each(['roadmap, thanks a lot', 'second one, much appreciated', 'never mind, thanks anyway'])(
  '"%s" has no rest',
  (text) => {
    expect(read(text, files).rest).toBeUndefined()
  },
)
