import { normalize } from '../../text/fold'
import { choose } from '../choose'
import type { Rule } from './types'

const literal = (text: string) => normalize(text).trim().replace(/\s+/g, ' ')

/** It comes first, so that options named "No", "Stop" or "?" can be typed. */
export const exactLabel: Rule = ({ text, list, words }) => {
  const options: number[] = []
  list.labels.forEach((label, option) => {
    const isAlike =
      label.length === words.length && label.every(({ text }, index) => text.length === words[index]!.text.length)
    if (isAlike && literal(list.question.options[option]!.label) === literal(text)) options.push(option)
  })
  if (options.length) return choose(list, { options, rule: 'exact-label', evidence: 'literal' })
}
