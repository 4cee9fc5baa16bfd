import { percentOf, type Result } from '../measure'
import { describeSettings, formatPercent } from '../report'
import { SCORES, type ScoreId } from '../scores'

const PANELS: ScoreId[] = ['wrongPicks', 'picks', 'indirect', 'typos']
const MARGIN = 24
const PANEL_WIDTH = 400
const PANEL_GAP = 32
const NAME_WIDTH = 168
const BAR_WIDTH = 176
const ROW_HEIGHT = 24
const HEADING_HEIGHT = 30
const NOTE_HEIGHT = 18

// An image follows the system's colour scheme, which may not be the page's, so it brings its own background.
const STYLE = `
svg { --page: #fff; --line: #d1d9e0; --ink: #1f2328; --soft: #59636e; --kit: #0969da; --peer: #8c959f; --track: #eff2f5 }
@media (prefers-color-scheme: dark) {
  svg { --page: #0d1117; --line: #3d444d; --ink: #f0f6fc; --soft: #a5adb7; --kit: #4493f8; --peer: #6e7681; --track: #1c222b }
}
text { font: 13px system-ui, sans-serif; fill: var(--soft) }
.heading { font-size: 15px }
.heading, .kit text { font-weight: 600; fill: var(--ink) }
.page { fill: var(--page); stroke: var(--line) }
.track { fill: var(--track) }
.bar { fill: var(--peer) }
.kit .bar { fill: var(--kit) }
`

const escapeXml = (text: string) => text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`)

function drawPanel(id: ScoreId, results: Result[]) {
  const { label, better } = SCORES[id]
  const rows = results.flatMap(({ name, tallies }) => (tallies[id] ? [{ name, tally: tallies[id] }] : []))
  // On a scale to 100, rates that should be near zero would all look alike.
  const scale =
    better === 'lower' ? 5 * Math.floor(1 + Math.max(...rows.map(({ tally }) => percentOf(tally))) / 5) : 100
  const note = better === 'lower' ? `lower is better, scale 0–${Math.min(scale, 100)}%` : 'higher is better'

  const bars = rows.map(
    (
      { name, tally },
      row,
    ) => `<g${row ? '' : ' class="kit"'} transform="translate(0 ${HEADING_HEIGHT + row * ROW_HEIGHT})">
<text y="12">${escapeXml(name)}</text>
<rect class="track" x="${NAME_WIDTH}" width="${BAR_WIDTH}" height="15"/>
<rect class="bar" x="${NAME_WIDTH}" width="${((BAR_WIDTH * percentOf(tally)) / Math.min(scale, 100)).toFixed(1)}" height="15"/>
<text x="${PANEL_WIDTH}" y="12" text-anchor="end">${formatPercent(tally)}</text>
</g>`,
  )
  const heading = label.charAt(0).toUpperCase() + label.slice(1)
  return [
    `<text class="heading" y="14">${heading}</text>`,
    `<text x="${PANEL_WIDTH}" y="14" text-anchor="end">${note}</text>`,
    ...bars,
  ].join('\n')
}

/** Bar charts of the scores that peers share, two to a row. The first result is the one in colour. */
export function drawChart(results: Result[], caption: string): string {
  const panels = PANELS.filter((id) => results[0]?.tallies[id])
  const rowPitch = HEADING_HEIGHT + results.length * ROW_HEIGHT + MARGIN
  const width = 2 * (MARGIN + PANEL_WIDTH) + PANEL_GAP
  const notesTop = MARGIN + Math.ceil(panels.length / 2) * rowPitch
  const notes = [caption, ...describeSettings(results)].map(
    (note, line) => `<text x="${MARGIN}" y="${notesTop + line * NOTE_HEIGHT}">${escapeXml(note)}</text>`,
  )
  const height = notesTop + (notes.length - 1) * NOTE_HEIGHT + MARGIN
  const placed = panels.map((id, index) => {
    const [x, y] = [MARGIN + (index % 2) * (PANEL_WIDTH + PANEL_GAP), MARGIN + Math.floor(index / 2) * rowPitch]
    return `<g transform="translate(${x} ${y})">\n${drawPanel(id, results)}\n</g>`
  })
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>Accuracy beside the peers. ${escapeXml(caption)}</title>
<style>${STYLE}</style>
<rect class="page" x="0.5" y="0.5" width="${width - 1}" height="${height - 1}" rx="8"/>
${placed.join('\n')}
${notes.join('\n')}
</svg>
`
}
