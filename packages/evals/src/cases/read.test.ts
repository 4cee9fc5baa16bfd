import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderOf, line } from '../testing/files'
import { readCases } from './read'

const pick = line('cédar', 'select', 1)
const pause = line('um', 'hesitate')
const read = (files) => readCases(folderOf(files))

test.each([
  ['LF', `${pick}\n${pause}\n`],
  ['no final line break', `${pick}\n${pause}`],
  ['CRLF', `${pick}\r\n${pause}\r\n`],
  ['CR', `${pick}\r${pause}\r`],
  ['a byte order mark on each line', `\ufeff${pick}\n\ufeff${pause}`],
  ['blank lines', `\n${pick}\n \t\n${pause}\n\n`],
  ['UTF-16 LE', Buffer.from(`\ufeff${pick}\r\n${pause}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${pick}\r\n${pause}`, 'utf16le').swap16()],
])('reads a file with %s', (_, content) => {
  expect(read({ 'log.jsonl': content }).cases).toMatchObject([
    { input: 'cédar', group: 'pick', expect: { kind: 'select', index: 1 } },
    { input: 'um', group: 'hesitate' },
  ])
})

test('keeps what an option has, takes null for absent, and ignores other fields', () => {
  const options = [{ id: 'x', label: 'Wipe', sublabel: null, aliases: ['erase'], confirm: true, disabled: false }]
  const { cases } = read({ 'log.jsonl': line('erase', 'confirm', null, { options, tag: null, user: 7 }) })
  expect(cases[0].options).toEqual([{ id: '0', label: 'Wipe', aliases: ['erase'], confirm: true, disabled: false }])
})

test.each([
  ['monday.jsonl', 'select', 'pick'],
  ['typos.jsonl', 'select', 'typo'],
  ['Typos-2.jsonl', 'select', 'typo'],
  ['indirect-picks.jsonl', 'select', 'paraphrase'],
  ['held-out-typos.jsonl', 'select', 'typo'],
  ['tuning-indirect.jsonl', 'select', 'paraphrase'],
  ['typos.jsonl', 'no-select', 'mention'],
  ['monday.jsonl', 'remark', 'mention'],
  ['monday.jsonl', 'confirm-exit', 'exit'],
  ['monday.jsonl', 'ambiguous', 'other-non-pick'],
  ['monday.jsonl', 'new-topic', 'new-topic'],
  ['monday.jsonl', 'yes', 'yes-no'],
  ['yes-no-languages.jsonl', 'no', 'language'],
  ['monday.jsonl', 'proceed', 'gate'],
])('in %s, a %s case counts as %s', (name, kind, group) => {
  expect(read({ [name]: line('text', kind, 0) }).cases[0].group).toBe(group)
})

test('finds cases under any name, and names what it leaves unread', () => {
  const { cases, unread } = read({ 'a.log': pick, 'b.NDJSON': pause, 'README.md': '# Logs', 'old/c.jsonl': pick })
  expect(cases.map(({ place }) => place)).toEqual(['a.log:1', 'b.NDJSON:1'])
  expect(unread).toEqual(['README.md', 'old'])
})

test('reads one file alone', () => {
  expect(readCases(join(folderOf({ 'a.jsonl': pick, 'b.jsonl': pause }), 'b.jsonl')).cases).toHaveLength(1)
})

test.each([
  [pick.slice(0, -1), 'not JSON'],
  ['[]', 'Invalid input: expected object'],
  ['{"expect":{"kind":"yes"}}', 'input: Invalid input: expected string'],
  [line('text', 'choose'), 'expect.kind: Invalid option'],
  [line('text', 'select'), 'expect.index: a "select" case needs one from 0 to 1'],
  [line('text', 'select', 2), 'expect.index: a "select" case needs one from 0 to 1'],
  [line('text', 'select', -1), 'expect.index: a "select" case needs one from 0 to 1'],
  [line('text', 'exit', null, { options: [] }), 'options: a case that expects "exit" needs at least one'],
  [line('text', 'exit', null, { options: [{ label: ' ' }] }), 'options[0].label: must not be blank'],
  [line('text', 'exit', null, { options: [{ label: 'A', subLabel: 'b' }] }), 'options[0]: unknown key "subLabel"'],
  [line('text', 'select', 0, { group: 'picks' }), 'group: Invalid option'],
  [line('text', 'select', 0, { group: 'mention' }), 'group: "mention" does not go with the kind "select"'],
  [line('text', 'no-select', null, { group: 'pick' }), 'group: "pick" does not go with the kind "no-select"'],
  [line('text', 'yes', null, { group: 'exit' }), 'group: "exit" does not go with the kind "yes"'],
])('reports %s with its file and line', (bad, reason) => {
  expect(() => read({ 'log.jsonl': `${pick}\r\n\r\n${bad}` })).toThrow(`log.jsonl:3: ${reason}`)
})

test('refuses another encoding, which would change the replies', () => {
  expect(() => read({ 'log.jsonl': Buffer.from(`${pause}\n${pick}`, 'latin1') })).toThrow('log.jsonl:2: not UTF-8')
})

test('says that a JSON array is not the format', () => {
  expect(() => read({ 'log.jsonl': `[\n${pick},\n${pause}\n]` })).toThrow('log.jsonl: this is a JSON array')
})

test('reports the bad lines of every file at once, up to a screenful', () => {
  const files = { 'a.jsonl': 'x', 'b.jsonl': 'x\n'.repeat(24) }
  expect(() => read(files)).toThrow(/a\.jsonl:1: .*b\.jsonl:19: [^\n]*\nand 5 more bad lines$/s)
})

test('a folder that is missing or has no cases is an error', () => {
  expect(() => readCases(join(folderOf({}), 'gone'))).toThrow('no file or folder')
  expect(() => read({ 'empty.jsonl': '\n' })).toThrow('no cases')
})

test('a case keeps its question and the group that it names', () => {
  const { cases } = read({ 'a.jsonl': line('the warm one', 'select', 0, { text: 'Which room?', group: 'paraphrase' }) })
  expect(cases).toMatchObject([{ text: 'Which room?', group: 'paraphrase' }])
})

test('a CSV gets the format spelt out, alone or in a folder', () => {
  const folder = folderOf({ 'log.csv': 'input,expect\ncedar,select' })
  expect(() => readCases(folder)).toThrow(/Not read: log\.csv.*JSON Lines/s)
  expect(() => readCases(join(folder, 'log.csv'))).toThrow(/CSV and TSV are not read.*JSON Lines/)
})

const heldOutPlaces = ({ cases }) => cases.filter(({ isHeldOut }) => isHeldOut).map(({ place }) => place)

test('a file is held out by the start of its name', () => {
  const files = { 'Held-Out-2.jsonl': pick, 'held-out.jsonl': pick, 'not-held-out.jsonl': pick, 'tuning.jsonl': pick }
  expect(heldOutPlaces(read(files))).toEqual(['Held-Out-2.jsonl:1', 'held-out.jsonl:1'])
})

test('every nth case is counted within its file, without blank lines', () => {
  const files = { 'a.jsonl': `\n${`${pick}\n`.repeat(7)}`, 'b.jsonl': `${pick}\n`.repeat(3), 'held-out.jsonl': pick }
  expect(heldOutPlaces(readCases(folderOf(files), 3))).toEqual([
    'a.jsonl:4',
    'a.jsonl:7',
    'b.jsonl:3',
    'held-out.jsonl:1',
  ])
})
