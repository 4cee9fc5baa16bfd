import type { Locale } from '../locales/types'
import { lexiconOf, type Lexicon } from '../text/lexicon'
import { toWords, type Word } from '../text/words'
import { policyOf } from './policies'
import type { Policy, Question } from './types'

/** One place where an option has a word. Options are known by their index. */
export interface Hit {
  option: number
  /** The label or alias that holds the word; none for a sublabel. */
  name: Word[] | undefined
  /** Where in the name; -1 for a looser form of the word, such as the hour of a time. */
  at: number
}

/** A question, prepared once for any number of replies. */
export interface List {
  question: Question
  locale: Locale
  lexicon: Lexicon
  policy: Policy
  labels: Word[][]
  sublabels: Word[][]
  index: Map<string, Hit[]>
  /** The verbs that the list was shown for: the "delete" of "Which one should I delete?". */
  verbs: Word[]
  /** The words of labels and aliases, by key, as spelled. */
  vocabulary: Map<string, string>
}

export function prepare(question: Question, locale: Locale): List {
  const lexicon = lexiconOf(locale)
  const policy = policyOf(question)
  const index: List['index'] = new Map()
  const vocabulary: List['vocabulary'] = new Map()

  const add = (key: string, hit: Hit) => index.get(key)?.push(hit) ?? index.set(key, [hit])

  function addWord({ key, text, minutes }: Word, hit: Hit) {
    add(key, hit)
    if (minutes === undefined) return
    // A time is also found without its "pm", or with either half if it has none, and loosely by its hour.
    for (const form of key.endsWith('m') ? [key.slice(0, -2)] : [key + 'am', key + 'pm']) add(form, hit)
    for (const hour of [key, text]) add(String(parseInt(hour)), { ...hit, at: -1 })
  }

  function addName(text: string, option: number) {
    const name = toWords(text, lexicon)
    name.forEach((word, at) => {
      addWord(word, { option, name, at })
      vocabulary.set(word.key, word.text)
    })
    return name
  }

  const labels: Word[][] = []
  const sublabels = question.options.map(({ label, sublabel, aliases }, option) => {
    labels.push(addName(label, option))
    if (policy.aliases !== false) aliases?.forEach((alias) => addName(alias, option))
    const words = sublabel ? toWords(sublabel, lexicon) : []
    const hit = { option, name: undefined, at: -1 }
    for (const word of words) if (word.content) addWord(word, hit)
    return words
  })
  const asked = toWords(`${question.text ?? ''} ${question.request ?? ''}`, lexicon)
  const verbs = asked.filter(({ is }, at) => (is.action || is.stop || is.open) && !asked[at - 1]?.is.article)
  return { verbs, question, locale, lexicon, policy, labels, sublabels, index, vocabulary }
}
