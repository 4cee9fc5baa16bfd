import type { Action } from '../workspace/state'

export type Verb = Action | 'find' | 'describe' | 'again' | 'undo' | 'keep' | 'help' | 'thanks' | 'unsupported'

/** One thing that a message asks for. Without a verb, it is only words. */
export interface Command {
  verb?: Verb
  /** All that follows the verb. A word that is not understood stays here, so it is never skipped. */
  object: string
  text: string
}

const FAVOURITES = '(?:the |my )?(?:favou?rites|starred)'
const TRASH = '(?:the |my )?(?:trash|bin)'

/** The whole grammar. A row must match a clause from end to end, and the first that does wins. */
const PATTERNS: [Verb, string][] = [
  ['help', 'help(?: me)?|hi|hello|hey|how (?:does|do) (?:this|it|you)(?: \\w+)? work|what (?:can|do) (?:you|i) .*'],
  ['help', '(?:what|who) (?:is this(?: app| demo)?|are you)|how (?:do i|can i|to) .+'],
  ['thanks', 'thanks?(?: you)?|thx|great|nice|cool|ok|okay'],
  ['undo', '(?:undo|revert)(?: it| that| (?:the|my) last (?:step|change|action))?'],
  ['back', '(?:go |take me )?back'],
  ['close', '(?:go |take me )?(?:back )?(?:to the )?home(?: page)?|close(?: it| this(?: page)?| the page)?'],
  ['keep', '(?:keep|leave) .+'],
  ['unstar', "(?:unstar|unpin|unfavou?rite)( .+)?|remove(.+)'s star"],
  [
    'unstar',
    `(?:remove|delete|take)(?: the| its)? star\\b(?: off| from| on)?(.*)|(?:remove|delete|take)(.+) (?:from|off) ${FAVOURITES}`,
  ],
  ['star', `give(.+) a star|(?:star|pin|favou?rite|bookmark)( .+)?|(?:add|put)(.+) (?:to|in) ${FAVOURITES}`],
  ['restore', `(?:take|get|remove|restore)(.+) (?:out of|from) ${TRASH}|(?:restore|undelete|recover)( .+)?`],
  [
    'restore',
    `undo the delet\\w+|bring back(.+)|(?:bring|put|get)(.+) back|(?:show|open|see|what is in)(?: me)? ${TRASH}`,
  ],
  ['unsupported', 'remove .+ from .+'],
  ['delete', `(?:move|put|throw)(.+) (?:to|in|into) ${TRASH}|(?:delete|remove|erase|trash|get rid of)( .+)?`],
  ['share', 'share( .+)?'],
  ['open', '(?:open|reopen|show(?: me)?|view|see|list|read|(?:go|go back|switch|take me) to|switch|look at)( .+)?'],
  ['open', '(?:what|which)(?: pages)? (?:is|are|did i|have i)((?: my)? (?:star|starred|favou?rites)(?: pages)?)'],
  ['find', '(?:find|search(?: for)?|look for|where (?:is|are)|i can not find)( .+)'],
  [
    'describe',
    '(?:what (?:is|are)|tell me about|describe|summari[sz]e)( .+)|how (?:do|are) they differ\\w*|what is the difference',
  ],
  ['again', '(?:and|also|i meant?)( .+)|(.+) (?:too|as well)'],
  [
    'unsupported',
    '(?:create|add|make|rename|edit|change|move|export|print|send|write|copy|empty|archive|unshare|stop sharing) .+',
  ],
]
const RULES = PATTERNS.map(([verb, pattern]) => ({ verb, pattern: new RegExp(`^(?:${pattern})$`) }))

const POLITE =
  /^(?:(?:please|pls|just|now|then|(?:can|could|would|will) (?:you|u|i)|do not forget to|i (?:want|would like|need)(?: you)? to|let me|let us)\b[ ,]*)+/
const THANKS = /(?:[ ,]+(?:please|pls|for me|now|again|thanks|thank you))+$/
/** "Open it first" and "star the roadmap too" say when, and not which. */
const SEQUENCE = /(?<=\b(?:it|them|this|that)) first$|,? (?:too|as well)$/
/** Only where a message starts. Further on, these take back what came before. */
const OPENING =
  /^(?:(?:hi|hey|hello|ok|okay|hmm+|um|oh|yes|no|oops|sorry|wait|actually|never mind|i did not mean that|that is not (?:right|what i \w+))\b[ ,.!]+)+/
const JOINT = /((?:[.,;!?\n]|\band\b|\bthen\b|\s)*(?:[.,;!?\n]|\band\b|\bthen\b)\s*)/

const spelledOut = (text: string) =>
  text
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\b(what|where|that)'?s\b/g, '$1 is')
    .replace(/\bcan't\b/g, 'can not')
    .replace(/n't\b/g, ' not')
    .replace(/'d\b/g, ' would')
    .replace(/\blet's\b/g, 'let us')
    .replace(/ +/g, ' ')
    .replace(/\bswitch workspace(?=\W*$)/, 'switch workspaces')

function commandIn(text: string): Command {
  const words = text.trim().replace(POLITE, '').replace(THANKS, '')
  for (const { verb, pattern } of RULES) {
    const match = pattern.exec(words)
    if (match) return { verb, object: match.slice(1).join('').replace(SEQUENCE, '').trim(), text }
  }
  return { object: words, text }
}

/** The commands in a message, in order. A clause with no verb of its own goes on with the one before. */
export function parse(message: string): Command[] {
  const plain = spelledOut(message.trim())
    .replace(/[ .!?]+$/, '')
    .replace(OPENING, '')
  const [first = '', ...parts] = plain.split(JOINT)
  const clauses = [first]
  for (let at = 0; at < parts.length; at += 2) {
    const [joint = '', clause = ''] = parts.slice(at)
    const { verb } = commandIn(clause)
    // All that follows "share it with" is for the form.
    const isForForm = /\bshare\b.* with /.test(clauses.join())
    if (verb && verb !== 'thanks' && verb !== 'again' && !isForForm) clauses.push(clause)
    else clauses.push(clauses.pop() + joint + clause)
  }
  // After another command, "instead" would take that one back.
  return clauses.length > 1
    ? clauses.filter(Boolean).map(commandIn)
    : [{ ...commandIn(plain.replace(/ instead$/, '')), text: message }]
}
