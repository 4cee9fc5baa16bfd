import { describe, expect, test } from 'vitest'
import { en } from '../locales/en'
import { extendLocale } from '../locales/extend'
import { expectNoPick } from './testing/no-pick'
import { brief, panels, read, rooms, settings, workspaces } from './testing/read'

const environments = ['sandbox', 'live', 'archive']
const chores = ['Wipe cache', 'Export logs', 'Restart worker']

describe('canonical tokens', () => {
  test.each([
    ['quick links', ['Quick-Links', 'Quick notes'], 'Quick-Links'],
    ['ＣＡＦＥ', ['Café', 'Bar'], 'Café'],
    ['résumé', ['Resume', 'Résumé'], 'Résumé'],
    ['STRASSE', ['Straße', 'Platz'], 'Straße'],
    ["ann's notes please", ['Ann’s notes', 'Team notes'], 'Ann’s notes'],
    ['c++ please', ['C', 'C++', 'C#'], 'C++'],
    ['I want c#', ['C', 'C++', 'C#'], 'C#'],
    ['plan a please', ['Plan', 'Plan A'], 'Plan A'],
    ['◆◆', ['◆', '◆◆', '◆◆◆'], '◆◆'],
    ['the ◆◆ one', ['◆', '◆◆', '◆◆◆'], '◆◆'],
    ['🍎 please', ['🍐', '🍎'], '🍎'],
    ['水', ['茶', '水'], '水'],
    ['设置', ['账户设置', '帮助'], '账户设置'],
    ['workspace two', ['Workspace 6', 'Workspace 2'], 'Workspace 2'],
    ['7.30 p.m.', ['7:30am', '7:30pm'], '7:30pm'],
    ['19:30', ['7:30am', '7:30pm'], '7:30pm'],
    ['7:30', ['6:00 PM', '7:30 PM'], '7:30 PM'],
    ['6pm', ['6:00 PM', '7:30 PM'], '6:00 PM'],
    ['1000', ['1,000 seats', '100 seats'], '1,000 seats'],
    ['1.10', ['v1.1', 'v1.10'], 'v1.10'],
    ['invoice', ['Invoices', 'Policies'], 'Invoices'],
    ['policy', ['Invoices', 'Policies'], 'Policies'],
    ['personal', ['Personalization', 'Security'], 'Personalization'],
    ['customize', ['Customization', 'Security'], 'Customization'],
    ['the one in notes', workspaces, 'Workspace | Notes'],
    ['workspace doc', workspaces, 'Workspace | Docs'],
    ['prefs', [{ label: 'Settings', aliases: ['prefs'] }, 'Help'], 'Settings'],
    ['sign in', ['Sign up', 'Sign in'], 'Sign in'],
    ['the 29 dollar one', ['Basic | $9', 'Pro | $29'], 'Pro | $29'],
    ['nine euros', ['Basic | 9 €', 'Pro | 29 €'], 'Basic | 9 €'],
  ])('%s on %j', (text, list, id) => expect(brief(read(text, list))).toBe(`select ${id}`))

  test('the other half of the day is another time', () => expectNoPick('7:30am', ['7:30pm', '9pm'], 'unclear'))

  test('there are no synonyms, but a host can add word forms', () => {
    const locale = extendLocale(en, { words: { forms: ['organisation|org|company'] } })
    expect(read('company', ['Organisation', 'Profile']).kind).toBe('unclear')
    expect(brief(read('company', ['Organisation', 'Profile'], {}, { locale }))).toBe('select Organisation')
  })
})

describe('label mapping', () => {
  test.each([
    ["ok let's use live, thanks", environments, 'select live'],
    ['ok let us use live thanks', environments, 'select live'],
    ['Can you show me the settings?', ['Settings', 'Profile'], 'select Settings'],
    ['how about Panel D?', panels, 'select Links Panel D'],
    ['privacy', settings, 'select Privacy settings'],
    ['put it on the cedar room', rooms, 'select Cedar room'],
    ['pre-launch', ['Launch', 'Budget', 'Pre-Launch'], 'select Pre-Launch'],
    ['use pre launch', ['Launch', 'Budget', 'Pre-Launch'], 'select Pre-Launch'],
    ['use launch', ['Launch', 'Budget', 'Pre-Launch'], 'select Launch'],
    ['unlock', ['Lock', 'Unlock'], 'select Unlock'],
    ['unlock', ['Lock', 'Share'], 'unclear'],
    ['workspace', workspaces, 'ambiguous Workspace | Docs + Workspace | Notes'],
    ['settings, the first one', settings, 'select Account settings'],
    ['not maple', rooms, 'reject Maple room'],
    ['Not D, E', panels, 'select Links Panel E'],
    ['E not D', panels, 'select Links Panel E'],
    ['cedar instead of maple', rooms, 'select Cedar room'],
    ['cedar over maple', rooms, 'select Cedar room'],
    ['I like the cedar room more than the maple one', rooms, 'select Cedar room'],
    ["we're going to need cedar", rooms, 'select Cedar room'],
    ['it has to be birch', rooms, 'select Birch room'],
    ['birch if possible', rooms, 'select Birch room'],
    ['settings but not privacy', settings, 'select Account settings'],
    ['the guest network', ['HomeNet', 'HomeNet Guest'], 'select HomeNet Guest'],
    ['invoice 2063', ['INV-2041', 'INV-2063'], 'select INV-2063'],
    ['the open one', ['Open invoices', 'Paid invoices'], 'select Open invoices'],
  ])('%s', (text, list, expected) => expect(brief(read(text, list))).toBe(expected))

  test.each([
    ['Dana Smith', ['Dana Lee', 'Omar Ray']],
    ['sign in', ['Sign up', 'Help']],
    ['maple or walnut', rooms],
    ['if I take maple', rooms],
  ])('"%s" is near enough only to ask', (text, list) => expect(brief(read(text, list))).toBe(`confirm ${list[0]}`))

  test('the name that another is preferred to is no rest', () => {
    const { optionId, rest } = read('cedar is better than maple', rooms)
    expect([optionId, rest]).toEqual(['Cedar room', undefined])
  })

  test("a word of the host's question is a word for any option", () => {
    expect(brief(read('first slot', ['10:00', '11:30'], { text: 'Which slot suits you?' }))).toBe('select 10:00')
  })

  const books = ['Atlas | Maps of old sea routes and harbours', 'Almanac | Weather tables for farmers']
  test.each([
    ['the one about sea routes', `select ${books[0]}`],
    ['it has those weather tables, I believe', `select ${books[1]}`],
    ['not the one about sea routes', `confirm ${books[1]}`],
    ['not the one with maps and harbours', `confirm ${books[1]}`],
  ])('a description: %s', (text, expected) => expect(brief(read(text, books))).toBe(expected))
})

describe('typos', () => {
  test.each([
    ['linkspanel d', panels, 'Links Panel D'],
    ['sand box', environments, 'sandbox'],
    ['dana p', ['Dana Lee', 'Dana Park'], 'Dana Park'],
    ['O. Ray', ['Omar Ray', 'Lena Ray'], 'Omar Ray'],
    ['privcay', settings, 'Privacy settings'],
    ['I want the cedra room', rooms, 'Cedar room'],
    ['notificattions', ['Notifications', 'Billing'], 'Notifications'],
  ])('%s selects softly', (text, list, optionId) => {
    expect(read(text, list)).toMatchObject({ kind: 'select', optionId, soft: true })
  })

  test('one that leads to several shows them again', () => {
    expect(brief(read('link notesx', ['Link Notes D', 'Link Notes E', 'Budget']))).toBe(
      'ambiguous Link Notes D + Link Notes E',
    )
  })

  test.each([
    ['sample4', ['sample2', 'Budget'], 'unclear'],
    ['sample4', ['sample1', 'sample2'], 'unclear'],
    ['panel f', panels, 'ambiguous Links Panel D + Links Panel E'],
    ['panel e', ['Panel D', 'Panel Editor'], 'ambiguous Panel D + Panel Editor'],
    ['dana k', ['Dana Lee', 'Dana Park'], 'ambiguous Dana Lee + Dana Park'],
    ['links panel f', ['Links Panel D', 'Budget'], 'confirm Links Panel D'],
    ['workspace 3', ['Workspace', 'Budget'], 'confirm Workspace'],
    ['cat', ['Car', 'Bus'], 'unclear'],
    ['usd', ['Canadian dollar', 'Euro'], 'unclear'],
    ['import', ['Export', 'Share'], 'unclear'],
    ['thursday', ['Tuesday', 'Friday'], 'unclear'],
  ])('%s is never corrected to %j', expectNoPick)
})

describe('naming is not choosing', () => {
  test.each([
    ["don't wipe cache", chores, 'reject Wipe cache'],
    ['don’t wipe cache', chores, 'reject Wipe cache'],
    ['dont wipe cache', chores, 'reject Wipe cache'],
    ['anything but D', panels, 'confirm Links Panel E'],
    ['any room but maple', rooms, 'ambiguous Cedar room + Birch room'],
    ['all but the second', panels, 'confirm Links Panel D'],
    ['maple is wrong', rooms, 'reject Maple room'],
    ['maple and cedar are wrong', rooms, 'reject Maple room + Cedar room'],
    ["I don't want maple or cedar", rooms, 'reject Maple room + Cedar room'],
    ['maple is too small', rooms, 'reject Maple room', { forward: 'maple is too small' }],
    ['maple is not as good as cedar', rooms, 'reject Maple room + Cedar room'],
    ['no maple', rooms, 'reject Maple room'],
    ['does the maple room have a screen', rooms, 'question'],
    ['delete panel d', panels, 'remark'],
    ['please remove the maple room', rooms, 'remark'],
    ['I want to rename cedar', rooms, 'remark'],
    ['delete maple, cedar', rooms, 'confirm Cedar room'],
    ['reboot live', environments, 'remark'],
    ['throttle live', environments, 'remark'],
    ['I want to delte the sandbox', environments, 'remark'],
    ['live seems like overkill', environments, 'reject live'],
    ['somewhere between small and large', ['Small', 'Large'], 'remark'],
    ['sandbox crashed again', environments, 'remark'],
    ['c sharp', ['C', 'C#'], 'confirm C'],
    ['sandbox is down right now', environments, 'remark'],
    ['I lost my security key', ['Security key', 'Text message'], 'remark'],
    ['who moved my stand-up yesterday', ['Today', 'Yesterday'], 'new-topic'],
    ['remind me to water the plants tomorrow', ['Today', 'Tomorrow'], 'remark'],
    ['why is my bill so high', ['Low', 'High'], 'question'],
    ['what was the first option?', rooms, 'answer'],
    ['not the second one', rooms, 'reject Cedar room'],
    ['delete the first one', rooms, 'remark'],
  ])('%s', expectNoPick)

  test.each([{ text: 'Which room should I delete?' }, { request: 'Delete a room' }])(
    'unless the verb was asked for: %j',
    (question) => {
      expect(brief(read('delete the first one', rooms, question))).toBe('select Maple room')
    },
  )

  test.each(['open the maple room', 'show me cedar'])(
    'where deleting was asked for, "%s" is another action',
    (text) => {
      expect(read(text, rooms, { request: 'delete a room' })).toMatchObject({ kind: 'remark' })
    },
  )

  test('a verb inside another word was not asked for', () => {
    expect(read('move the first one', rooms, { request: 'remove a room' }).kind).toBe('remark')
  })
})

describe('soft picks', () => {
  test.each([
    ['privacy', settings, true],
    ['privacy settings', settings, false],
    ['team settings', ['Team settings page', 'Team notes'], true],
    ['maybe the cedar room', rooms, true],
    ['the second one I guess', rooms, true],
    ['the second one', rooms, false],
    ['panel d', panels, false],
  ])('%s', (text, list, soft) => expect(read(text, list)).toMatchObject({ kind: 'select', soft }))
})

describe('destructive and disabled options', () => {
  test.each([
    ['yes', 'select'],
    ['yes delete it', 'select'],
    ['that one', 'confirm'],
    ['open it', 'new-topic'],
    ['the right one', 'unclear'],
  ])('in a list of one, "%s" is %s', (text, kind) => {
    expect(read(text, [{ label: 'Roadmap', confirm: true }], { request: 'delete the roadmap' }).kind).toBe(kind)
  })

  const list = ['Keep files', { label: 'Erase disk', confirm: true }, { label: 'Archive', disabled: true }]

  test.each([
    ['erase disk', 'select Erase disk'],
    ['second', 'select Erase disk'],
    ['2', 'select Erase disk'],
    ['disk', 'confirm Erase disk'],
    ['erase dsik', 'confirm Erase disk'],
    ['go with the second', 'confirm Erase disk'],
    ['archive', 'unclear Archive'],
    ['the last one', 'unclear Archive'],
  ])('%s', (text, expected) => expect(brief(read(text, list))).toBe(expected))
})
