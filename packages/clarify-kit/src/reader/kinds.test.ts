import { describe, expect, test } from 'vitest'
import { interpret } from './interpret'
import { brief, optionsOf, panels, read, rooms, settings, workspaces } from './testing/read'

describe('each kind', () => {
  test.each([
    ['the second one', panels, 'select Links Panel E'],
    ['settings please', ['Settings', 'Profile'], 'select Settings'],
    ['hmm, panel d I guess', panels, 'select Links Panel D'],
    ['not panel d', panels, 'confirm Links Panel E'],
    ['settings', settings, 'ambiguous Account settings + Privacy settings'],
    ['the first two', rooms, 'ambiguous Maple room + Cedar room'],
    ['D or E', panels, 'ambiguous Links Panel D + Links Panel E'],
  ])('%s', (text, list, expected) => expect(brief(read(text, list))).toBe(expected))

  test.each(
    Object.entries({
      hesitate: ['hmm', 'hmmmm...', 'idk', 'not sure', "I don't know", 'give me a second', 'not sure which one', '?'],
      reject: ['not that', 'wrong one', 'no', 'nope', 'nooo', 'no thanks', "that's not it", 'wrong person'],
      'reject-list': [
        'none of these',
        'neither',
        'got anything else?',
        'something else',
        'neither D nor E',
        'any other options?',
      ],
      'confirm-exit': ['cancel', 'stop', 'Cancel!', 'please stop'],
      exit: ['cancel this', 'stop this', 'start over', 'never mind', 'forget it', 'nvm'],
      question: ['is F in the list?', 'what is Panel D?', 'how do they differ?', 'which is newer', 'tell me about E'],
      'new-topic': ['show me my profile', 'export notes pdf', 'call Dana', 'what time is it', 'i lost my card'],
      unclear: ['preferences', 'sdk', 'asdfgh', '🙂', 'the one with the long name', 'I want the blue folder'],
    }).flatMap(([kind, texts]) => texts.map((text) => [text, kind])),
  )('%s is %s', (text, kind) => expect(read(text, panels).kind).toBe(kind))
})

describe('the order of the rules', () => {
  test.each(['No', 'Stop', 'Not sure', 'Never mind', 'None of these', 'Second', '?'])(
    'an option called "%s" can be typed',
    (label) => expect(brief(read(label.toLowerCase(), [label, 'Resume', 'Pause']))).toBe(`select ${label}`),
  )

  test.each([
    ['no thanks', ['Yes', 'No'], 'select No'],
    ['yep', ['Yes', 'No'], 'select Yes'],
    ["let's stop", ['Resume', 'Stop'], 'select Stop'],
    ['cancel', ['Cancel plan', 'Pause plan'], 'confirm Cancel plan'],
    ['I want do not disturb', ['Do not disturb', 'Available', 'Away'], 'select Do not disturb'],
  ])('control words in a label belong to it: %s', (text, list, expected) =>
    expect(brief(read(text, list))).toBe(expected),
  )

  test.each(['no, the second one', 'no the second one', 'hmm second', 'never mind, the second one', 'wait, cedar'])(
    'a control word does not hide the pick in "%s"',
    (text) => expect(brief(read(text, rooms))).toBe('select Cedar room'),
  )

  test('"yes" selects from a list of one, and is ambiguous on a longer one', () => {
    expect(brief(read('yes', ['Budget']))).toBe('select Budget')
    expect(read('yes', rooms).kind).toBe('ambiguous')
  })
})

describe('several clauses', () => {
  const places = ['Golden Noodle Bar', 'Harbor Grill']

  test.each([
    ["Let's try the noodle bar. What's their postcode?", 'select', "What's their postcode?"],
    ['the grill and email it to Zoë', 'select', 'email it to Zoë'],
    ['ﬁne, ﬁrst one. Then add x² to “Maße”', 'select', 'add x² to “Maße”'],
    ['never mind, show my invoices', 'exit', 'show my invoices'],
    ['never mind show my invoices', 'exit', 'show my invoices'],
    ['none of these, the budget doc', 'reject-list', 'the budget doc'],
    ['the grill. Thanks, that is all for now!', 'select', undefined],
  ])('%s', (text, kind, rest) => {
    const reading = read(text, places)
    expect([reading.kind, reading.rest]).toEqual([kind, rest])
  })

  test.each([
    ['maple, no wait, cedar', 'select Cedar room'],
    ['maple no wait cedar', 'select Cedar room'],
    ['maple, actually cedar', 'select Cedar room'],
    ['maple? no', 'reject'],
    ['maple, never mind', 'exit'],
    ['maple, cedar', 'ambiguous Maple room + Cedar room'],
    ['maple sounds nice. what is it about?', 'question'],
    ['When is the cedar room free? That one sounds good', 'select Cedar room'],
  ])('%s', (text, expected) => expect(brief(read(text, rooms))).toBe(expected))
})

describe('new topics and noise', () => {
  test.each([
    ['open invoices', 'command-or-question'],
    ['how do heat pumps work?', 'command-or-question'],
    ["I don't know how to export a pdf", 'no-overlap'],
    ['my laptop keeps freezing in the morning', 'no-overlap'],
    ['the printer on the third floor has a broken panel', 'no-overlap'],
    ['cancel my subscription', 'command-or-question'],
  ])('%s is handed back by %s', (text, rule) => expect(read(text, panels)).toEqual({ kind: 'new-topic', rule }))

  test('a sublabel in a command about something else picks nothing', () => {
    expect(read('export notes pdf', workspaces).kind).toBe('new-topic')
  })

  test.each(['sdk', 'asdfgh', 'zz', '@#$%^', '🙂🙂', '12345 678 !!'])('%s is noise', (text) => {
    expect(read(text, rooms)).toEqual({ kind: 'unclear', rule: 'noise' })
  })

  test('a word of another script needs no Latin vowel', () => expect(read('привет', rooms).rule).toBe('hint'))
})

describe('bad input', () => {
  test.each([null, undefined, '', '  \n'])('%j is no pick', (text) => expect(read(text, rooms).rule).toBe('blank'))

  test('a reply over 2,000 characters is no pick', () => {
    expect(read('second'.padEnd(2000), rooms).kind).toBe('select')
    expect(read('second'.padEnd(2001), rooms)).toEqual({ kind: 'new-topic', rule: 'too-long' })
  })

  test('labels never become a regular expression or an object key', () => {
    expect(brief(read('(a+)+$', ['.*', '(a+)+$']))).toBe('select (a+)+$')
    expect(read('constructor toString', ['.*', '__proto__']).kind).toBe('unclear')
  })

  test('a type that does not exist is named', () => {
    expect(() => interpret('a', { options: optionsOf('A'), type: 'panle' })).toThrow('unknown type "panle"')
  })
})
