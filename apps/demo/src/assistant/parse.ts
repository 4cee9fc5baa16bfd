import type { Task } from '../workspace/state'

export type Verb = Task['verb'] | 'find' | 'switch' | 'close' | 'help' | 'thanks' | 'leave' | 'unsupported'

interface Command {
  verb: Verb | undefined
  /** What to search for. */
  words: string[]
  /** It points at something other than the last item, as "the second one" and "them" do. */
  pointsElsewhere: boolean
}

const set = (words: string) => new Set(words.split(/\s+/))

const VERBS: Record<Verb, Set<string>> = {
  open: set('open reopen show view see go list read display bring pull'),
  find: set('find search look where wheres what whats which tell describe explain'),
  switch: set('switch'),
  close: set('close home'),
  star: set('star pin favorite favourite'),
  unstar: set('unstar unpin'),
  delete: set('delete remove trash'),
  restore: set('restore undelete undo'),
  unsupported: set('create add make rename edit change move share export print send write copy'),
  help: set('help hi hello hey'),
  thanks: set('thanks thank thx ty great nice cool'),
  leave: set('no nope not never cancel stop forget nevermind'),
}

/** These count only in a message that asks for nothing else: "hey, open the roadmap" opens it. */
const SMALL_TALK: readonly Verb[] = ['help', 'thanks', 'leave']

const FILLER = set(`a about actually again also an and any are at back be but called can could did do does for
  from get give have how i in instead is it its just let lets like me mean meant mind my named need now of oh ok okay on
  one or our page please pls plz so some take that the then there thing this to too u up us wanna
  want was we will with would yeah yes you your who why when im`)

const POINTERS = set('first second third last other another next previous them these those ones all both everything')

const NEGATIONS = set('not never dont')

/** Lower-case words and numbers: "What's sample2?" gives what, sample, 2. */
export const tokenize = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/n['’]t\b/g, ' not')
    .replace(/['’](s|d|m|ll|re|ve)\b/g, '')
    .match(/\p{L}+|\p{N}+/gu) ?? []

const verbOf = (word: string) => (Object.keys(VERBS) as Verb[]).find((verb) => VERBS[verb].has(word))

export function parse(text: string): Command {
  // The kit forwards a scope cue that comes with another action, and the cue is no part of a name.
  const tokens = tokenize(text.replace(/\bfrom (active|recent)\b/i, ''))
  const verbs = tokens.flatMap((word) => verbOf(word) ?? [])
  const words = tokens.filter((word) => !verbOf(word) && !FILLER.has(word) && !POINTERS.has(word))
  const pointsElsewhere = tokens.some((word) => POINTERS.has(word))
  const actions = verbs.filter((verb) => !SMALL_TALK.includes(verb))
  if (tokens.some((word) => NEGATIONS.has(word))) return { verb: 'leave', words, pointsElsewhere }
  // "go" and "show" also lead into other verbs: "go home", "go and delete the draft".
  const action = actions.find((verb) => verb !== 'open') ?? actions[0]
  return { verb: action ?? (words.length ? undefined : verbs[0]), words, pointsElsewhere }
}
