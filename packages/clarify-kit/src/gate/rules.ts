import { gateHints, gateReasons, type gatePrompts } from '../locales/en/gate'
import { MAX_INPUT_LENGTH } from '../model/protocol/limits'
import type { ReflectionContext } from '../model/protocol/types'
import { isQuestion, queryTypeOf } from './query-type'
import { findReferences } from './references'
import { hasReferent } from './referent'
import type { Assessment } from './types'
import { hasNoun, hasPhrase, is, readWords, withoutLead } from './words'

/** What the rules make of a query. */
interface LocalVerdict {
  assessment: Assessment
  /** What to ask, should it come to that. */
  question: string
  /** A model might know better. */
  isDoubtful: boolean
}

const CONFIDENCE = {
  blank: 0,
  hostFailed: 0.1,
  dangling: 0.2,
  noTarget: 0.2,
  workable: 0.6,
  followup: 0.85,
  selfContained: 0.95,
  hostResolved: 1,
}

type RuleName = keyof typeof CONFIDENCE

const DOUBTFUL: readonly RuleName[] = ['hostFailed', 'dangling', 'noTarget', 'workable']

export function applyRules(query: string, context: ReflectionContext, prompts: typeof gatePrompts): LocalVerdict {
  const allWords = readWords(query.slice(0, MAX_INPUT_LENGTH))
  const words = withoutLead(allWords)
  // The question mark of "could you book a table?" belongs to the lead.
  const isMarked = words.length === allWords.length && query.trimEnd().endsWith('?')
  const asks = isQuestion(words) || (isMarked && !is(words[0], 'verb', 'irreversible', 'speaker'))
  const references = findReferences(words, !asks)
  const queryType = queryTypeOf(words, asks, references)
  const needed = references.find(({ target }) => target === 'needed')
  const pointsOutside = references.some(({ target }) => target !== 'inside')
  const irreversible = is(words[0], 'irreversible') ? words[0] : undefined
  const lacksTarget = irreversible && words.slice(1).every((word) => is(word, 'indefinite', 'preposition', 'modifier'))

  function decide(): RuleName {
    const status = context.referenceResolution?.status
    if (!query.trim()) return 'blank'
    if (status === 'resolved' || status === 'not_needed') return 'hostResolved'
    // So much text is something to work on, whatever it points at.
    if (query.length > MAX_INPUT_LENGTH) return 'selfContained'
    if (status === 'failed') return needed || !hasNoun(words) ? 'hostFailed' : 'workable'
    if ((pointsOutside || lacksTarget) && hasReferent(query, context)) return 'followup'
    // What is asked to be recalled may be in a memory that the gate does not see.
    if (needed) return queryType === 'RECALL' && needed.kind === 'pointer' ? 'workable' : 'dangling'
    if (lacksTarget) return 'noTarget'
    const offersAlternatives = !asks && words.some((word) => is(word, 'alternative'))
    const isBareNoun = words.length === 1 && hasNoun(words)
    return references.length || irreversible || offersAlternatives || isBareNoun ? 'workable' : 'selfContained'
  }

  function question(): string {
    if (needed) return prompts[needed.kind === 'person' ? 'person' : 'thing'](needed.text)
    return lacksTarget ? prompts.target(irreversible.text) : prompts.general()
  }

  const rule = decide()
  const looksBack = queryType === 'RETRY' || queryType === 'CLARIFICATION' || hasPhrase(words, 'continuation')
  return {
    assessment: {
      confidence: CONFIDENCE[rule],
      reasoning: gateReasons[rule],
      queryType,
      isFollowup: rule === 'followup' || !!needed || looksBack || context.referenceResolution?.status === 'resolved',
      strategyHint: gateHints[queryType],
      source: 'rules',
    },
    question: question(),
    isDoubtful: DOUBTFUL.includes(rule),
  }
}
