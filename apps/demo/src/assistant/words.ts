import type { Task } from '../workspace/state'

export type Verb = Task['verb'] | 'find' | 'switch' | 'undo' | 'unsupported'

const set = (words: string) => new Set(words.split(/\s+/))

const VERBS: Record<Verb, Set<string>> = {
  open: set('open reopen show view see list read display preview check review inspect'),
  find: set('find search look where wheres what whats which tell describe explain'),
  switch: set('switch'),
  close: set('close home'),
  star: set('star pin favorite favourite bookmark'),
  unstar: set('unstar unpin unfavorite unfavourite'),
  delete: set('delete remove erase'),
  restore: set('restore undelete recover'),
  undo: set('undo revert'),
  unsupported: set('create add make rename edit change move share export print send write copy empty archive'),
}

export const verbOf = (word: string) => (Object.keys(VERBS) as Verb[]).find((verb) => VERBS[verb].has(word))

/** Phrases whose single words would mislead, and what each comes to: "remove the star" deletes nothing. */
export const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/\b(?:do not forget to|why not|why do not you|go ahead|go with|thank you|never mind)\b/, ''],
  [/\b(?:i )?did not (?:mean|want) (?:that|it|this)\b/, ''],
  [/.*\bnot (?:that|this|right|what i \w+)(?: one)? (?=undo)/, ''],
  [/\bno (?:need|reason) to\b/, 'not'],
  [/.*\b(?:back home|home page)$/, 'home'],
  [/\b(?:what|show|open|list|see)\b.*\b(?:the|my|in) (?:trash|bin)$/, 'restore all'],
  [/\bget rid of\b/, 'delete'],
  [
    /\b(?:remove|delete|clear|drop|take|undo)(?: off| away)?( all)?(?: the| its| that| my)? (?:stars?|pins?)\b/,
    'unstar $1',
  ],
  [/\b(?:remove|delete|drop|take)\b(.*)\b(?:from|off|out of)(?: the| my)? (?:favou?rites|starred)\b/, 'unstar $1'],
  [/\b(?:remove|delete|clear|take)\b(.*) (?:stars?|pins?)\b/, 'unstar $1'],
  [/\b(?:add|put)\b(.*)\b(?:to|in)(?: the| my)? (?:favou?rites|starred)\b/, 'star $1'],
  [/\b(?:add|put|give)\b(.*) (?:a|the) star\b/, 'star $1'],
  [
    /\b(?:take|get|pull|move|bring|remove|restore|recover)\b(.*)\b(?:out of|from)(?: the)? (?:trash|bin)\b/,
    'restore $1',
  ],
  [/\b(?:bring|put|get)\b(?! back to)(.*)\bback\b/, 'restore $1'],
  [/\bundo(?: the| that| my)? delet\w+/, 'restore'],
  [/\b(?:move|put|throw|send)\b(.*)\b(?:to|in|into)(?: the)? (?:trash|bin)\b/, 'delete $1'],
  [/(?<!\b(?:the|my|in|from|empty) )\btrash (?=\S)/, 'delete '],
  [/\b(?:remove|delete)\b.*\bfrom\b/, 'edit'],
  [/\b(?:go(?: back)? to|take me to|pull up|bring up|look at)\b(?! home)/, 'open'],
]

export const FILLER =
  set(`a about actually again also an and any anymore as at back be called can could do for from get give
  go have i in instead is it its just let lets like me mean meant my named need now of off oh ok okay on one oops our
  page pages please pls plz so some sorry take that the then there thing this to too u up us wanna want we well will
  with would yeah yes you your im no nope hi hello hey hmm um uh thanks thx ty great nice cool`)

/** They point into a list, and name no page by themselves. */
export const POSITIONS = set('first second third last other another next previous')

export const PLURALS = set('them these those ones')

export const EVERY = set('all both every everything')

export const NEGATIONS = set('not never dont didnt cant wont stop cancel forget nevermind')

/** A clause that opens with one asks about an action, and does not ask for it. */
export const ASKING = set('did does is are was were has should shall how why when who if')

/** Lower-case words and numbers: "What's sample2?" gives what, sample, 2. */
export const tokenize = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/\b(?:ca|wo)n['’]t\b|n['’]t\b/g, ' not')
    .replace(/['’](s|d|m|ll|re|ve)\b/g, '')
    .match(/\p{L}+|\p{N}+/gu) ?? []
