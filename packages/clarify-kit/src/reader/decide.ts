import { weighed } from './acts'
import { modelFirst } from './choose'
import type { Finding, Judged, Rule } from './finding'
import { judgeMentions } from './proof/judge'
import { plainAnswer } from './kinds/answer'
import { assent } from './kinds/assent'
import { description } from './kinds/description'
import { exactLabel, slashCommand } from './kinds/exact-label'
import { exit } from './kinds/exit'
import { hesitation } from './kinds/hesitation'
import { listRejection } from './kinds/list-rejection'
import { newTopic, noise, noOverlap } from './kinds/new-topic'
import { inOpenQuestion } from './kinds/own-words'
import { guess, pick } from './kinds/pick'
import { prose } from './kinds/prose'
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
  typedSet,
  pick,
  exit,
  listRejection,
  hesitation,
  otherOne,
  question,
  description,
  prose,
  guess,
  namedRefusal,
  bareRefusal,
  assent,
  remark,
  newTopic,
  noise,
  noOverlap,
]

export function withJudgements(reply: Reply): Judged {
  const { text, list, words, references, series, clauses, has, unexplained } = reply
  return { text, list, words, references, series, clauses, has, unexplained, judgements: judgeMentions(reply) }
}

function firstFinding(reply: Judged) {
  for (const rule of rules) {
    const finding = rule(reply)
    if (finding) return weighed(finding, reply)
  }
}

export function decide(reply: Judged): Finding {
  const finding = firstFinding(reply)
  const kind = finding?.reading.kind
  const isOpenText = !finding || kind === 'remark' || (kind === 'new-topic' && !finding.cause)
  if (isOpenText && reply.list.policy.otherwise === 'model') return modelFirst()
  return inOpenQuestion(finding ?? { reading: { kind: 'unclear', rule: 'hint' }, isOpen: true }, reply)
}
