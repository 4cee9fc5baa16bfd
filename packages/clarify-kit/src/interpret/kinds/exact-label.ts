import { normalize } from '../../text/fold'
import { choose } from '../choose'
import type { Rule } from '../finding'
import { allOptions } from '../references/among'

const literal = (text: string) => normalize(text).trim().replace(/\s+/g, ' ')

/** It comes first, so that options named "No", "Stop" or "?" can be typed. */
export const exactLabel: Rule = ({ text, list }) => {
  const typed = literal(text)
  const options = allOptions(list).filter((option) => {
    const [first] = list.labels[option]!
    const mayBeEqual = !first || typed.includes(first.text) || /[^ -&(-~]/.test(typed)
    return mayBeEqual && literal(list.question.options[option]!.label) === typed
  })
  if (options.length) return choose(list, { options, rule: 'exact-label', evidence: 'literal' })
}

/** "/new" is for the host, whatever words it holds. */
export const slashCommand: Rule = ({ text }) => {
  if (/^\s*\/\p{L}/u.test(text))
    return { reading: { kind: 'new-topic', rule: 'slash-command' }, cause: 'slash-command' }
}
