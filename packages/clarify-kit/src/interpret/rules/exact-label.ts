import { normalize } from '../../text/fold'
import { choose } from '../choose'
import type { Rule } from './types'

const literal = (text: string) => normalize(text).trim().replace(/\s+/g, ' ')

/** It comes first, so that options named "No", "Stop" or "?" can be typed. */
export const exactLabel: Rule = ({ text, list, words }) => {
  const typed = literal(text)
  const options = list.question.options.flatMap(({ label }, option) =>
    list.labels[option]!.length === words.length && literal(label) === typed ? option : [],
  )
  if (options.length) return choose(list, { options, rule: 'exact-label', evidence: 'literal' })
}
