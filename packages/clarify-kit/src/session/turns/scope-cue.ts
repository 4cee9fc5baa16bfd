import { read } from '../../interpret/interpret'
import { isPadding } from '../../interpret/parse/span'
import type { ReplyWord } from '../../interpret/parse/types'
import { validate } from '../../interpret/validate'
import { unfoldOffset } from '../../text/fold'
import { lexiconOf } from '../../text/lexicon'
import { toWords, type Word } from '../../text/words'
import type { Settings } from '../state'
import type { AskedQuestion } from '../types'
import { chooseRequest, turnOfChoice } from './model'
import { replyTo } from './reply-to'
import type { Turn } from './types'

const RULE = 'scope_cue_widget_'

const slice = (text: string, from: Word | undefined, to: Word | undefined) =>
  text.slice(from ? unfoldOffset(text, from.at) : 0, to ? unfoldOffset(text, to.at) : undefined)

/** The reply without its "from NAME", if it has that cue. */
function withoutCue(text: string, words: Word[], name: Word[]) {
  for (let start = 0; start < words.length; start++) {
    if (!name.length || name.some(({ key }, offset) => words[start + offset]?.key !== key)) continue
    let from = start - (words[start - 1]?.is.article ? 2 : 1)
    let to = start + name.length
    // Some languages put the cue's word after the name.
    if (words[to]?.is.from && !words[to]!.gap) [from, to] = [start, to + 1]
    // "in active projects" names something else.
    else if (!words[from]?.is.from || (words[to]?.content && from && !words[to]!.gap.trim())) continue
    return (slice(text, undefined, words[from]) + (words[to] ? slice(text, words[to], undefined) : '')).trim()
  }
}

function resolve(text: string, opens: AskedQuestion, settings: Settings): Turn | undefined {
  const reply = replyTo(opens, text, settings)
  const { words, has, clauses } = reply
  const exact = read(reply)
  if (exact.kind === 'select') return { opens, verdict: { ...exact, rule: RULE + 'exact' } }
  // "unpin sample2 from active" starts with a verb that does something else to it.
  const isCue = has.open || words.find((word) => word.content)?.hits.length
  if (!isCue || clauses.some(({ stance, strays }) => stance !== 'choice' || (strays && clauses[1]))) return

  const isKept = (word: ReplyWord) => !isPadding(word) && !word.is.choose
  const kept = words.filter(isKept)
  const input = kept[0] ? slice(text, kept[0], words[words.indexOf(kept.at(-1)!) + 1]).replace(/[\s,.!?]+$/u, '') : text
  const pills = (rule: string): Turn => ({ opens, verdict: { kind: 'ask', rule: RULE + rule } })
  const decide: NonNullable<Turn['consult']>['decide'] = (choice) => {
    if (choice?.decision !== 'need_more_info') {
      const turn = turnOfChoice(choice, opens, settings, { rule: RULE + 'llm_select' })
      return turn && { ...turn, opens }
    }
    const reading = read(replyTo(opens, input, settings))
    if (reading.kind !== 'select' || reading.rule !== 'exact-label')
      return { ...pills('llm_need_more_info'), provenance: 'llm_influenced' }
    const kind = opens.options.some(({ id, confirm }) => id === reading.optionId && confirm) ? 'confirm' : 'select'
    return { opens, verdict: { ...reading, kind, rule: RULE + 'llm_tiebreak' }, provenance: 'llm_influenced' }
  }
  return { ...pills('grounding_clarifier'), consult: { request: chooseRequest(input, opens), decide } }
}

/** "open sample2 from active" is read against the options of the scope `active`. */
export function scopeCue(text: string, settings: Settings, newId: () => string): Turn | undefined {
  if (!settings.scopes) return
  const lexicon = lexiconOf(settings.locale)
  const words = toWords(text, lexicon)
  for (const [name, getOptions] of Object.entries(settings.scopes)) {
    const rest = withoutCue(text, words, toWords(name, lexicon))
    const options = rest && getOptions()
    if (!options || !options.length) continue
    const question: AskedQuestion = { id: newId(), options, type: 'widget_option' }
    const turn = resolve(rest, question, settings)
    if (!turn) continue
    validate(question)
    return turn
  }
}
