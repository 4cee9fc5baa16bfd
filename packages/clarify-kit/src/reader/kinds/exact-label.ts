import { normalize } from '../text/fold'
import { choose } from '../choose'
import type { Rule } from '../finding'

const literal = (text: string) => normalize(text).trim().replace(/\s+/g, ' ')

/** A marker before a label, and "(Recommended)" after it, are no part of its tokens. */
const MOST_MARKS = 3

/** It comes first, so that options named "No", "Stop" or "?" can be typed. */
export const exactLabel: Rule = ({ text, list, words }) => {
  const options: number[] = []
  list.labels.forEach((label, option) => {
    const marks = words.length - label.length
    const isAlike =
      marks >= 0 && marks <= MOST_MARKS && (!label.length || words.some(({ text }) => text === label[0]!.text))
    if (isAlike && literal(list.question.options[option]!.label) === literal(text)) options.push(option)
  })
  if (options.length) return choose(list, { options, rule: 'exact-label', evidence: 'literal' })
}

/** "/new" is for the host, whatever words it holds. */
export const slashCommand: Rule = ({ text }) => {
  if (/^\s*\/\p{L}/u.test(text))
    return { reading: { kind: 'new-topic', rule: 'slash-command' }, cause: 'slash-command' }
}
