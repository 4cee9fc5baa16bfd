import type { Settings, State } from '../../session/state'
import { pass, type Turn } from '../../session/turn'
import { readAgainst, readBare } from './lists'

/** Text that was typed before the open list appeared is no answer to it. It can at most suggest. */
export function forUnseenList({ question }: State, text: string, seen: State, settings: Settings): Turn {
  const { reading, isNumber, amends } = readAgainst(question!, text, settings)
  // "never mind" calls off what the person's own last reply, which was still waiting, has led to.
  if (seen.pending && reading.kind === 'exit') return { verdict: reading }
  const bare = readBare(text, settings)
  // A number, a yes or a no may have been about anything.
  const isVague = isNumber || amends || bare.agrees || bare.cause === 'bare-no'
  if (seen.question || isVague || reading.kind !== 'select') return pass('nothing-open')
  const { optionId, rule, rest = null } = reading
  return { verdict: { kind: 'confirm', optionId, rule }, guess: { text, rest } }
}
