import type { Prompts } from '../locales/types'
import { hasNextPage, pageOf } from './paging'
import type { Settings, State } from './state'
import type { Control } from './types'

/** So many pauses, or refusals, show the way out. */
const MOST_STALLS = 3

/** The pills that stand after the options. */
export function controlsFor(state: State, { prompts, maxAttempts, onMore, onForward }: Settings): Control[] {
  const { status, question, attemptCount, hesitationCount, progress, memory } = state
  if (!question || status === 'selected') return []
  const page = pageOf(state)
  const isStuck = attemptCount >= maxAttempts || Math.max(hesitationCount, memory.refusals) >= MOST_STALLS
  const isRefining = status === 'refining'
  const isYesOrNo = question.options.length === 1 && !question.multiple && !question.optional
  const isAtLastPage = page.offset > 0 && !page.isNarrowed
  const candidates: [Control['id'], keyof Prompts, isShown: unknown][] = [
    ['done', 'donePill', question.multiple],
    ['previous', 'previousPill', page.offset > 0],
    ['more', 'morePill', hasNextPage(page) || (onMore && (isRefining || isAtLastPage))],
    ['all', 'allPill', page.isNarrowed],
    ['other', 'otherPill', question.allowOther],
    ['back', 'backPill', progress?.index],
    ['forward', 'forwardPill', onForward && memory.unused],
    ['none', isYesOrNo ? 'noPill' : 'nonePill', ((isStuck && !question.exhaustive) || isYesOrNo) && !isRefining],
    ['start-over', 'startOverPill', isStuck && !question.approval],
  ]
  return candidates.filter(([, , isShown]) => isShown).map(([id, label]) => ({ id, label: prompts[label] }))
}
