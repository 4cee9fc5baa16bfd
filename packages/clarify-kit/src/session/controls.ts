import { fill } from '../locales/say'
import { hasNextPage, pageOf } from './paging'
import { hasAnswers, keptValueOf } from './series'
import type { Settings, State } from './state'
import type { Control } from './types'

/** So many pauses, or refusals, show the way out. */
const MOST_STALLS = 3

/** The pills that stand after the options. */
export function controlsFor(
  state: State,
  { prompts, maxAttempts, onMore, onForward, loadOptions }: Settings,
): Control[] {
  const { status, question, attemptCount, hesitationCount, progress, memory } = state
  if (!question || status === 'selected') return []
  const page = pageOf(state)
  const isStuck = attemptCount >= maxAttempts || Math.max(hesitationCount, memory.refusals) >= MOST_STALLS
  const isRefining = status === 'refining'
  const isYesOrNo = question.options.length === 1 && !question.multiple && !question.optional
  const { series, retry } = memory
  const { review, cursor, pageSize } = question
  const isAtLastPage = pageSize && page.total >= pageSize && !page.isNarrowed
  const hasMore =
    (loadOptions && cursor && !page.isNarrowed) || (onMore && !series && (isRefining || cursor || isAtLastPage))
  const canSkip = series && question.skippable
  const offersNone =
    ((isStuck && !question.exhaustive) || isYesOrNo) && !question.input && !canSkip && !hasAnswers(series)
  const words = !question.multiple && keptValueOf(state)
  const candidates: [Control['id'], label: string, isShown: unknown][] = [
    ['done', prompts.donePill, question.multiple],
    ['keep', words ? fill(prompts.keepPill, { words }) : '', words],
    ['previous', prompts.previousPill, page.offset > 0],
    ['more', retry?.label ?? prompts.morePill, retry || hasNextPage(page) || hasMore],
    ['all', prompts.allPill, page.isNarrowed],
    ['other', prompts.otherPill, question.allowOther],
    ['skip', prompts.skipPill, canSkip],
    ['back', prompts.backPill, progress?.index || review],
    ['forward', prompts.forwardPill, onForward && memory.unused],
    ['none', isYesOrNo ? prompts.noPill : prompts.nonePill, offersNone && !isRefining],
    ['decline', prompts.declinePill, series?.declinable],
    ['cancel', prompts.cancelPill, series?.declinable || (series && state.confirming === 'exit')],
    ['start-over', prompts.startOverPill, isStuck && !question.approval],
    // Last, so that it is one Shift+Tab from the composer.
    ['done', prompts.sendPill, review],
  ]
  return candidates.filter(([, , isShown]) => isShown).map(([id, label]) => ({ id, label }))
}
