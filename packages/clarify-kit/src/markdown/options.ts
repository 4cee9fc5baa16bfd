import type { Option } from '../question/types'
import type { Item, List } from './lists'

/** The message itself is on screen with all of the text, so a pill may shorten it. */
const MAX_LABEL = 80
const MAX_DESCRIPTION = 300

/** "(Recommended)" anywhere in a line, or "⭐ Recommended" or "– recommended" at its end. */
export const RECOMMENDED = / ?(?:[([](?:my )?recommend(?:ed|ation)[)\]]|[⭐✅←–—-]\uFE0F? ?recommended\.?$)/iu

/** Where a name ends and what is said of it begins. */
const BREAK = /\s[–—-]\s|—|:\s|(?<!\b(?:\p{L}|Dr|Mrs?|Ms|St|vs|etc))\.\s/u

function clip(text: string, most: number) {
  const characters = [...text]
  if (characters.length <= most) return text
  const kept = characters.slice(0, most - 1).join('')
  return `${kept.replace(/\s\S*$/, '')}…`
}

/** Without what only joined it to its neighbours: the ", or" of "1. Skip it, or". */
const tidy = (text: string) =>
  text
    .replace(RECOMMENDED, '')
    .replace(/\s+/g, ' ')
    .replace(/^(?:[ ,:–—]|[.-](?= |$))+/, '')
    .replace(/,? or ?$/i, '')
    .trim()

const asLabel = (text: string) => tidy(text).replace(/ ?[.,;:?]$/, '')

/** An item's first line as its name and the rest. */
function split({ line: { text, bold }, marker }: Item): [string, string] {
  const words = text.slice(marker.length)
  if (bold && bold[1] > marker.length && !/[\p{L}\p{N}]/u.test(text.slice(marker.length, bold[0]))) {
    const [title, rest] = [text.slice(marker.length, bold[1]), text.slice(bold[1])]
    // The bold word of "**Stash** them first" is stress, and no title.
    const runsOn = /^ \p{Ll}/u.test(rest) && !/[.:]$/.test(title)
    if (!runsOn && asLabel(title)) return [title, rest]
  }
  const name = tidy(words)
  const at = name.search(BREAK)
  return at > 0 ? [name.slice(0, at), name.slice(at)] : [name, '']
}

const joinSentences = (lines: string[]) =>
  lines.map((line, index) => (index < lines.length - 1 && !/[.:;,!?]$/.test(line) ? `${line}.` : line)).join(' ')

function optionOf(item: Item, [name, rest]: [string, string]): Option {
  const under = [...item.line.nested, ...item.body.flatMap(({ text, nested }) => [text, ...nested])]
  // Under a bare "Option A", the name is on the next line.
  const [title = '', ...details] = [name, rest, ...under].map(tidy).filter(Boolean)
  const label = clip(asLabel(title), MAX_LABEL)
  const description = clip(joinSentences(label === asLabel(title) ? details : [title, ...details]), MAX_DESCRIPTION)
  return {
    id: item.marker.id,
    label,
    ...(description && { description }),
    ...(RECOMMENDED.test(item.line.text) && { recommended: true }),
  }
}

export function optionsOf({ items }: List): Option[] {
  const options = items.map((item) => optionOf(item, split(item)))
  if (new Set(options.map(({ label }) => label)).size === options.length) return options
  // In "Postgres – hosted" and "Postgres – local", the rest is what tells them apart.
  return items.map((item) => optionOf(item, [item.line.text.slice(item.marker.length), '']))
}
