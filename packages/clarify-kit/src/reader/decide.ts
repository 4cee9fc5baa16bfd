import { weighed } from './acts'
import { modelFirst } from './choose'
import type { Finding, Judged, Rule } from './finding'
import { judgeMentions } from './proof/judge'
import { plainAnswer } from './kinds/answer'
import { assent } from './kinds/assent'
import { cued } from './kinds/cued'
import { description } from './kinds/description'
import { exactLabel, slashCommand } from './kinds/exact-label'
import { exit } from './kinds/exit'
import { hesitation } from './kinds/hesitation'
import { listRejection } from './kinds/list-rejection'
import { mentioned } from './kinds/mentioned'
import { newTopic, noise, noOverlap } from './kinds/new-topic'
import { inOpenQuestion } from './kinds/own-words'
import { guess, pick } from './kinds/pick'
import { question } from './kinds/question'
import { bareRefusal, namedRefusal, otherOne } from './kinds/refusal'
import { remark, valued } from './kinds/remark'
import { typedSet } from './kinds/set'
import type { Reply } from './parse'

/** What a reply may be, from the surest to the least sure. */
const rules: readonly Rule[] = [
  exactLabel,
  slashCommand,
  plainAnswer,
  valued,
  mentioned,
  typedSet,
  pick,
  exit,
  listRejection,
  hesitation,
  otherOne,
  question,
  description,
  guess,
  namedRefusal,
  bareRefusal,
  assent,
  remark,
  newTopic,
  noise,
  noOverlap,
]

export const withJudgements = (reply: Reply): Judged => Object.assign(reply, { judgements: judgeMentions(reply) })

function firstFinding(reply: Judged): Finding {
  for (const rule of rules) {
    const finding = rule(reply)
    if (finding) return finding
  }
  return { reading: { kind: 'unclear', rule: 'hint' }, isOpen: true }
}

export function decide(reply: Judged): Finding {
  const first = firstFinding(reply)
  const finding = weighed(cued(reply, first) ?? first, reply)
  const { kind, rule } = finding.reading
  const isOpenText = rule === 'hint' || kind === 'remark' || (kind === 'new-topic' && !finding.cause)
  if (isOpenText && reply.list.policy.otherwise === 'model') return modelFirst()
  return inOpenQuestion(finding, reply)
}
