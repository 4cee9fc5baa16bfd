import { limitsOf } from '../question'
import { fill, nameOf } from '../locales/say'
import type { Prompts } from '../locales/types'
import { pageOf } from './paging'
import { loadedReader } from './reader'
import { optionOf, type Settings, type State } from './state'
import type { Turn } from './turn'
import type { Prompt } from './types'

export type Key = keyof Prompts | undefined | false
export type Parts = [lead?: Key, base?: Key, tail?: Key]

export const toPrompt = (lead: string, base = '', tail = ''): Prompt => {
  return { lead, base, tail, text: [lead, base, tail].filter(Boolean).join(' ') }
}

/** What a new list or a click leads to. The reader has the guidance that follows typed text. */
function partsFor({ question, status, confirming }: State, { cause }: Turn, { onMore }: Settings): Parts | undefined {
  const { options, multiple, allowOther, exhaustive } = question!
  if (status === 'selected') return
  if (confirming) return [false, confirming === 'exit' ? 'confirmExit' : 'didYouMean']
  if (status === 'refining') {
    if (allowOther) return [false, 'ownAnswer']
    return exhaustive ? ['refineLead', 'exit'] : ['refineLead', 'refine', onMore && 'refineTail']
  }
  const tail = multiple ? 'manyTail' : options.length === 2 ? 'firstTailOfTwo' : 'firstTail'
  return [cause === 'limits' && 'limitsLead', 'which', tail]
}

/** "Where it is or what it's called" suits only a search for a thing, among several. */
function fittedTail(tail: Key, { question, progress }: State): Key {
  const { options, multiple, text, optional, allowOther, exhaustive, approval, review, input } = question!
  if (!tail || /^(ticked|refine|soft)/.test(tail)) return tail
  if (review) return 'reviewTail'
  if (input) return !!text && 'typeAnswer'
  if (optional) return false
  if (allowOther) return 'otherTail'
  if (approval || (options.length === 1 && !multiple)) return 'oneTail'
  if (exhaustive || progress) return multiple ? 'closedManyTail' : 'closedTail'
  const assumesSearch = /^(first|no|notThat)Tail/.test(tail)
  return text && assumesSearch ? 'plainTail' : tail
}

/** What the kit says after a turn has taken the session from `before` to `state`. */
export function promptFor(before: State, state: State, turn: Turn, settings: Settings): Prompt | null {
  const { prompts } = settings
  const { verdict } = turn
  const { question, suggestedIds, selectedIds, progress, status } = state
  if (verdict.kind === 'exit') return toPrompt(prompts.noLead, verdict.rest ? '' : prompts.exit)
  if (!question) return null
  const reader = loadedReader()
  const plain = partsFor(state, turn, settings)
  const parts = reader?.guidance(plain, before, state, turn, settings) ?? plain
  if (!parts) return null

  const [lead, base, tail] = parts
  const { options, header, text, multiple, input } = question
  const subject = optionOf(question, ('optionId' in verdict && verdict.optionId) || (suggestedIds[0] ?? selectedIds[0]))
  const { ids, offset, total } = pageOf(state)
  function say(key: Key) {
    const template = key ? (prompts[key] ?? reader!.english[key]!) : ''
    if (!template.includes('{')) return template
    return fill(template, {
      count: ids.length,
      from: offset + 1,
      to: offset + ids.length,
      fitting: key === 'narrowedLead' ? suggestedIds.length : total,
      number: (progress?.index ?? 0) + 1,
      total: progress?.count,
      header: header ? `: ${header}` : '',
      label: options[0] && nameOf(subject ?? options[0], options),
      ...limitsOf(question!),
      ...reader?.guidanceValues(template, state, turn, settings),
    })
  }
  const leads = [
    say(!!progress && question.id !== before.question?.id && 'progressLead'),
    turn.says ?? say(lead),
    say(status === 'asking' && ids.length < total && 'pageLead'),
  ]
  const which = input ? 'typeAnswer' : multiple ? 'whichMany' : options.length > 1 ? base : 'didYouMean'
  const confirmText = base === 'didYouMean' && subject?.confirmText
  const asked = base && base.startsWith('which') ? text || say(which) : confirmText || say(base)
  return toPrompt(leads.filter(Boolean).join(' '), asked, say(fittedTail(tail, state)))
}
