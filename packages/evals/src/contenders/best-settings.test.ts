import { expect, test } from 'vitest'
import { bestSettings } from './best-settings'

const resultOf = (name, picks, wrong) => ({ name, tallies: { picks: { count: picks }, wrongPicks: { count: wrong } } })
const columnsOf = (...results) => bestSettings('Peer', results).map(({ name, setting }) => `${name}: ${setting}`)

test('a peer is shown at its fewest wrong picks and at its most picks, but not where it hardly picks', () => {
  const results = [resultOf('mute', 2, 0), resultOf('strict', 30, 3), resultOf('mid', 60, 9), resultOf('loose', 80, 40)]
  expect(columnsOf(...results)).toEqual(['Peer, careful: strict', 'Peer, eager: loose'])
})

test('ties go to the other score, and a setting that wins both is shown once', () => {
  expect(columnsOf(resultOf('a', 80, 9), resultOf('b', 70, 3), resultOf('c', 80, 3))).toEqual(['Peer: c'])
})

test('a peer has no column where no case is a reply to a list', () => {
  expect(columnsOf({ name: 'a', tallies: {} })).toEqual([])
})
