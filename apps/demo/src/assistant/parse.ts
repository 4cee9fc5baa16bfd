import { ASKING, EVERY, FILLER, NEGATIONS, PHRASES, PLURALS, POSITIONS, tokenize, verbOf, type Verb } from './words'

/** One thing that a message asks for. */
export interface Command {
  /** The part of the message that it comes from. */
  text: string
  verb: Verb | undefined
  /** The words of each page that it names. Every word that is not understood ends up here, and so is never skipped. */
  names: string[][]
  /** The pages that it leaves out: "but sample2". */
  except: string[][]
  /** It says not to do this. */
  negated: boolean
  /** It means every page that fits: "all samples". */
  all: boolean
  /** Its words such as "second" or "other". */
  positions: string[]
  /** It offers a choice, or has a "them": the person must say which. */
  isLoose: boolean
}

const JOINT =
  /([.,;:!?\n&]|\b(?:and|then|or|but|except|excluding|without|apart from|other than|instead of|rather than)\b)/i
const EXCEPTING = /^(?:but|except|excluding|without|.* (?:from|than|of))$/i
const SECOND_THOUGHT = /\b(?:no|nope|wait|actually|sorry|oops|i meant?|instead|cancel|never ?mind|forget it)\b/i
export const SEEKS = /\b(?:find|search|where)\b/i
const UNNAMING = [FILLER, POSITIONS, PLURALS, EVERY, NEGATIONS]

/** Where the verb is. "The one with the star" and "the one to share" have none. */
function verbIndex(tokens: string[]) {
  const at = tokens.findIndex((word, index) => verbOf(word) && !/^(?:the|a|my|its)$/.test(tokens[index - 1] ?? ''))
  return /\bthe\b.*\bones?\b/.test(tokens.slice(0, Math.max(at, 0)).join(' ')) ? -1 : at
}

function clauseOf(text: string): Command {
  const plain = PHRASES.reduce((sum, [phrase, meaning]) => sum.replace(phrase, meaning), tokenize(text).join(' '))
  const tokens = tokenize(plain)
  const has = (words: Set<string>) => tokens.some((word) => words.has(word))
  const verbAt = verbIndex(tokens)
  const notAt = tokens.findIndex((word) => NEGATIONS.has(word))
  const opening = tokens.slice(0, Math.max(verbAt, 1))
  const asks = opening.some((word) => ASKING.has(word))
  const verb = asks ? 'find' : verbOf(tokens[verbAt] ?? '')

  // A second verb stays in the name, where it fits no page. Only a question can do without it.
  const isGrammar = (word: string) =>
    verb === 'find' ? verbOf(word) || ASKING.has(word) : verb && verbOf(word) === verb
  const isName = (word: string) => !isGrammar(word) && !UNNAMING.some((words) => words.has(word))
  const nameIn = (words: string[]) => [words.filter(isName)].filter((name) => name.length)
  // "open the roadmap not the plan" leaves a page out, while "do not open the roadmap" asks for nothing.
  const leavesOut = verbAt >= 0 && notAt > verbAt && nameIn(tokens.slice(notAt)).length > 0
  return {
    text,
    verb,
    names: nameIn(leavesOut ? tokens.slice(0, notAt) : tokens),
    except: leavesOut ? nameIn(tokens.slice(notAt)) : [],
    // Finding changes nothing, and "I can't find the roadmap" asks for it.
    negated: notAt >= 0 && !leavesOut && !(verb === 'find' && SEEKS.test(plain)),
    all: has(EVERY),
    positions: tokens.filter((word) => POSITIONS.has(word)),
    isLoose: has(PLURALS) && !has(EVERY),
  }
}

/** The commands in a message, in order, or null if it takes one of them back. */
export function parse(message: string): Command[] | null {
  const commands: Command[] = []
  // The kit forwards a scope cue that comes with another action, and the cue is no part of a name.
  const parts = message.replace(/(?<!\bremove\b.*)\bfrom (active|recent)\b/i, '').split(JOINT)
  let joints = ''
  let isExcepting = false

  for (const [index, part] of parts.entries()) {
    if (index % 2 || !part.trim()) {
      joints += part
      isExcepting ||= EXCEPTING.test(part)
      continue
    }
    const clause = clauseOf(part)
    const last = commands.at(-1)
    if (last?.verb && !last.negated && SECOND_THOUGHT.test(part)) return null

    // In "star this and the roadmap", "this" is a page too.
    const followsIt = last && !last.names.length && /\b(?:it|this|that)\s*$/i.test(last.text) && /\band\b/i.test(joints)
    if (followsIt && !clause.verb && clause.names.length) {
      clause.verb = last.verb
      clause.negated ||= last.negated
    }
    // A clause with no verb goes on with the one before: "star sample1 and sample2".
    if (last && !clause.verb && (last.verb || !last.negated)) {
      isExcepting ||= clause.negated
      last[isExcepting ? 'except' : 'names'].push(...clause.names)
      last.text += joints + part
      last.positions.push(...clause.positions)
      last.isLoose ||= /\bor\b/i.test(joints) || (isExcepting && !clause.names.length)
    } else {
      // "don't star it or delete it" refuses both.
      const negated = clause.negated || (!!last?.negated && /\bor\b/i.test(joints))
      commands.push({ ...clause, negated, isLoose: clause.isLoose || (!!last && /\bor\b/i.test(joints)) })
      isExcepting = false
    }
    joints = ''
  }
  // What is left of "hey," or "no," asks for nothing.
  return commands.filter(({ verb, names, negated, positions }) => verb || names.length || negated || positions.length)
}
