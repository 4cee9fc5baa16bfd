import type { Settings, State } from '../../session/state'
import type { Turn } from '../../session/turn'
import type { Token } from '../text/tokens'
import { listOf, tokensOf } from '../turns/lists'
import { isLetter } from '../words/word'

const standsIn = (tokens: readonly Token[], label: readonly Token[]) =>
  label.length > 0 && tokens.some((_, start) => label.every(({ key }, at) => tokens[start + at]?.key === key))

/** "month" may be Monthly, and "medium" may be M. */
function sharesStart([word, ...more]: readonly Token[], [label, ...longer]: readonly Token[]) {
  if (!word || !label || more.length || longer.length) return false
  return isLetter(label) ? word.key.startsWith(label.key) : word.key.length > 3 && label.key.startsWith(word.key)
}

/** What looks like an own answer may be an option in a sentence, or short or long for one. Declined, it is the answer. */
export function suggestion(text: string, { question }: State, settings: Settings): Turn | undefined {
  const tokens = tokensOf(text, settings)
  const telling = tokens.filter(({ content }) => content)
  const { labels } = listOf(question!, settings)
  const [label, ...others] = labels.filter(
    (it) => (standsIn(tokens, it) && !it.every(isLetter)) || sharesStart(telling, it),
  )
  const option = question!.options[labels.indexOf(label!)]
  if (!option || option.disabled || others.length) return
  const free = tokens.filter(({ key }) => !label!.some((it) => it.key === key))
  if (free.some(({ is }) => is.negation || is.except || is.relative || is.numbers)) return
  const rest = free.filter(({ content }) => content).length > 1 ? text : null
  return { verdict: { kind: 'confirm', optionId: option.id, rule: 'name-in-sentence' }, guess: { text, rest } }
}
