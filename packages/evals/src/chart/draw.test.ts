import { expect, test } from 'vitest'
import { drawChart } from './draw'

const widthsOf = (svg, name) =>
  [...svg.matchAll(`class="${name}"[^>]* width="([\\d.]+)"`)].map(([, width]) => Number(width))
const resultOf = (name, id, count) => ({ name, tallies: { [id]: { count, total: 100 } } })

test('bars are in proportion to the scores, and names stay text', () => {
  const svg = drawChart([resultOf('kit', 'picks', 100), resultOf('<peer>', 'picks', 25)], 'caption')
  const [track] = widthsOf(svg, 'track')
  expect(widthsOf(svg, 'bar')).toEqual([track, track / 4])
  expect(svg).toContain('25.0%')
  expect(svg).not.toContain('<peer>')
})

test('wrong picks get a shorter scale, which the chart states', () => {
  const svg = drawChart([resultOf('kit', 'wrongPicks', 0), resultOf('peer', 'wrongPicks', 15)], 'caption')
  expect(svg).toContain('scale 0–20%')
  expect(widthsOf(svg, 'bar')).toEqual([0, widthsOf(svg, 'track')[0] * 0.75])
})
