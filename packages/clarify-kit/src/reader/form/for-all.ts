import type { Answer } from '../../session/form-types'
import { answerTo } from '../../session/series'
import type { Turn } from '../../session/turn'
import type { Answers, AskedQuestion } from '../../session/types'
import { tagsOf } from '../text/tags'
import { listOf } from '../turns/lists'
import { answering } from './answering'
import type { Scene } from './scene'
import { asksAbout } from './share'
import { hasTerm, saysOnly } from './terms'

/** "your call on all three", "defaults for the rest", "skip the rest". */
export function forAll(scene: Scene): Turn | undefined {
  const { said, series, questions, settings } = scene
  const has = tagsOf(said.tokens)
  const tokens = said.tokens.filter(({ is }) => !is.all && !is.remainder && !is.numbers && !is.none && !is.other)
  if (!(has.all || has.remainder) || scene.claims.length || asksAbout(said.tokens, scene)) return
  const defers = (has.defers || has.recommended) && !has.negation && !tokens.some(({ content }) => content)
  const [skips, defaults] = [saysOnly(said, 'skip', tokens), saysOnly(said, 'default', tokens)]
  // At a question with ticks, "skip all" is about its options.
  if (skips && scene.current?.multiple && !has.remainder && !hasTerm(said, 'question')) return
  function answerFor(question: AskedQuestion): Answer | undefined {
    const { options, skippable, defaultIds = [], input, multiple } = question
    if (skips) return skippable ? { optionIds: [], skipped: true } : undefined
    const recommended = defers ? listOf(question, settings).recommended.map((option) => options[option]!.id) : []
    const optionIds = recommended.length && (multiple || recommended.length === 1) ? recommended : [...defaultIds]
    const isGuarded = options.some(({ id, confirm, disabled }) => (confirm || disabled) && optionIds.includes(id))
    if (optionIds.length && !isGuarded) return { optionIds }
    if (input?.default) return { optionIds: [], other: input.default }
  }
  const left = skips || defaults || defers ? questions.filter(({ id }) => !answerTo(series, id)) : []
  const entries = left.map((question) => [question.id, answerFor(question)] as const).filter(([, answer]) => answer)
  if (entries.length) return answering(Object.fromEntries(entries) as Answers, scene)
}
