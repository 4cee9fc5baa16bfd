import { describe, expect, test } from 'vitest'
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
      'open the last email',
      'open my first invoice',
      'my former manager',
      'I want to see them first',
      'at first',
      'top 3',
    ],
    'a command that makes or changes something': [
      pages,
      'add a meeting to my calendar',
      'change my profile picture',
      'invite team members',
    ],
    'leaving or disliking': [
      plans,
      'unsubscribe from pro',
      'switch from pro',
      "I'll pass on pro",
      "I'm tired of pro",
      'no more pro',
      'get me out of pro',
      'switch away from pro',
      "I'd love pro but it's too expensive",
    ],
    'ending or undoing': [plans, 'I want to pause pro', "let's deactivate team", 'I need to turn off pro'],
    supposing: [plans, 'if I pick pro will I be charged now', 'and if we take the second one'],
    'between two, or like one': [
      ['Basic plan', 'Pro plan'],
      'something between basic and pro',
      'something like pro',
      'the plan next to basic',
      'pro is more than basic',
    ],
    'two places at once': [files, 'first to third', 'third to first'],
    'a comparison': [invoices, 'show me the latest news'],
    'a point of reference': [files, 'the one under roadmap', 'the one next to roadmap', 'similar to the roadmap'],
    'how things stand': [
      plans,
      'I have pro',
      'we already use pro',
      'I used to use pro',
      'I am on the pro plan',
      "I'm on free",
      'let me check with my team',
      'feel free to pick',
    ],
    courtesy: [pages, 'thanks for the help', 'can you help me', 'I need help with my taxes'],
    'an owner': [people, "Dana Lee's manager", 'the non-marketing one'],
    'another word, one letter away': [pages, "I'm willing", 'open google calendar'],
    'taking it back': [
      files,
      'second one no',
      'roadmap no thanks',
      'roadmap never mind',
      'roadmap. just kidding',
      'roadmap, actually hold on',
    ],
    'a quantity': [plans, 'give me 2 of them', 'any two', '-1', ' -1', '12 seats', 'I want 2 dollars'],
    'another day': [['Today', 'Last night'], 'this night', 'I need a taxi today'],
    'one known name and one unknown': [invoices, '1043 and 1099', '1043 or 1099'],
    'an abbreviation': [panels, 'e.g. the blue'],
  }),
)('%s selects nothing', (_, [list, ...replies]) => {
  test.each(replies)('%s', (text) => expect(read(text, list).kind).not.toBe('select'))
})

test.each(['all good', 'budget to roadmap', 'everything from roadmap on', 'roadmap and the tax file'])(
  '"%s" submits no several',
  (text) => {
    expect(read(text, files, { multiple: true }).kind).not.toBe('select-many')
  },
)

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

  test('a refusal that reports trouble', () => {
    expect(read("the second one doesn't load", files)).toMatchObject({
      kind: 'reject',
      rest: "the second one doesn't load",
    })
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
