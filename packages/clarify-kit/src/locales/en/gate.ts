/**
 * The gate's English. It stands apart from the main locale, so that only a bundle that imports `reflect` carries it.
 * Entries are in lower case, and a contraction is two words: "it's" is `it s`.
 */

/** Classes of single words, separated by spaces. A word in none of them is taken to name something. */
export const gateWords = {
  // References
  person: 'he him his she her hers',
  plural: 'they them their theirs',
  thing: 'it its',
  possessive: 'his her their its',
  subject: 'he she they',
  near: 'this these',
  far: 'that those',
  /** Also joins clauses: "the file that I sent". */
  relative: 'that',
  /** Stands for a noun without naming it. */
  placeholder: 'one ones thing things stuff guy guys',
  indefinite: 'something anything everything nothing someone somebody anyone anybody everyone somewhere others',

  // Grammar
  speaker: 'i me we us you myself yourself u',
  owner: 'my our your',
  definite: 'the',
  determiner: 'a an the any some each every another no all both',
  wh: 'what whats when whens where wheres who whos whom whose which why how hows',
  be: 'is s are re am m was were be been being isn aren wasn weren isnt arent wasnt',
  presentBe: 'is s be',
  auxiliary:
    'do does did has have had can could will would shall should may might must ll d ve don doesn didn hasn haven ' +
    'wouldn couldn shouldn dont doesnt didnt cant cannot wont',
  /** "Do they drive on the left in Japan?" is about people in general. */
  habitual: 'do',
  place: 'in at',
  preposition:
    'about above across against around as at behind below between by during for from in inside into near of off on ' +
    'onto out over than through to toward towards under up down upon with within without besides after before since',
  /** Brings in a comparison, which a request can do without: "a laptop like that". */
  resembles: 'like',
  coordinator: 'and but or so then',
  alternative: 'or',
  subordinator: 'if because before after when while until since whether once unless although though',
  infinitive: 'to',
  modifier:
    'not t else other more most less much many very too really just also ever never still already yet only even ' +
    'again ahead back now here there away please kindly actually exactly currently right same first second third fourth ' +
    'fifth last next previous latest best better long far often soon well good old quickly instead new few such own',
  smallTalk: 'yes yeah no nope ok okay sure thanks thank sorry hmm um oh bye goodbye great cool nice fine help',
  greeting: 'hi hello hey welcome greetings morning afternoon evening',

  // Verbs that are common in requests. Others are known by their place or their ending.
  verb:
    'add ask bring build buy call cancel change check choose clear close come compare copy create delete describe ' +
    'display do download edit email erase explain export fetch find finish fix forward get give go going happen ' +
    'happens hide install keep know launch let list load look make mean means merge move need open pay pick play print ' +
    'pull put read redo remind remove rename repeat reply restart retry run said save say search see select send set ' +
    'share show sort start stop submit summarise summarize take tell think transfer translate try turn undo update ' +
    'upload use view want went wipe work write',
  /** Cannot be taken back, so the target has to be known. */
  irreversible: 'delete remove erase wipe destroy drop overwrite send pay transfer buy purchase sell publish deploy',
  /** Starts a request for information. */
  inquiry: 'explain describe define know wonder wondering understand learn',
  /** Does so before "me". */
  telling: 'tell',
  /** Does so before "me how" and the like. */
  showing: 'show teach',

  // An "it" that stands for nothing
  time:
    'time day date year month week weekend season hour minute moment morning afternoon evening night today tonight ' +
    'tomorrow noon midnight quarter summer winter spring autumn fall monday tuesday wednesday thursday friday ' +
    'saturday sunday holiday',
  weather:
    'rain rains raining rainy snow snows snowing snowy hail hailing storm storming stormy drizzle drizzling sunny cloudy windy ' +
    'foggy humid hot cold warm chilly freezing icy dark outside outdoors degrees temperature late early',
  /** Takes its real subject later: "is it safe to…", "how long does it take to…". */
  anticipating:
    'possible impossible okay ok alright fine safe dangerous true necessary required legal illegal allowed normal ' +
    'common likely worth wise better best good bad easy easier hard difficult important cheaper faster time take takes ' +
    'cost costs mean means matter matters seem seems appear appears look looks sound sounds feel feels sense been ' +
    'like great nice helpful idea far called',
  /** Begins that real subject. */
  complement: 'to that if whether when from since like i my we someone',
  /** Takes "to" with a real subject: "is it similar to…". */
  relational: 'able going similar close equal due next ready open available compatible sent about identical',
}

/** The ending of a verb's past form. */
export const gateParticiple = /..[^e]ed$/

/** Phrases, separated by commas. `^` is the start of the query after its `lead`, `$` its end, and `*` any one word. */
export const gatePhrases = {
  /** Comes before the request itself. */
  lead:
    'please, hi, hello, hey, ok, okay, so, now, well, um, just, can you, could you, would you, will you, can u, ' +
    'i want to, i want you to, i need to, i need you to, i would like to, i d like to, i d like you to, let s, lets, go ahead and',
  /** Holds a pronoun that points at nothing. */
  idiom:
    'appreciate it, forget it, got it, damn it, it going $, take it easy, make it to, make it on time, that s it $, ' +
    'that s all, that is all, that s great, that s fine, that s ok, that s okay, that s enough, that will be all, ' +
    'that ll be all, it s me, it s ok $, it s okay $, it s fine $, this is, who is this $, it s nice to, these days, ' +
    'so that, now that, such that, given that, sure that, it turns out, it worth * *, it say on, it say in, ' +
    'call it a day, do they say, do they call, do they make, that helps, that was helpful, that was great',
  /** Carries on from the last turn without a pronoun. */
  continuation: '^ and, ^ also, ^ what about, ^ how about, ^ what else, ^ anything else, ^ same, instead $',
  recall:
    'my usual, my favorite, my favourite, my preferred, my last, my previous, i usually, ^ what s my, ^ whats my, ' +
    '^ what is my, ^ what was my, ^ what are my, ^ what were my, ^ what was that, ^ what were those, ' +
    '^ what was the * option, ^ what was the * one $, ^ what was the * result, ^ what were the options, ' +
    '^ what were the choices, ^ what were the results, ^ * did i, ^ * * did i, ^ * did we, ^ did i, did you just, ' +
    'did you say, did you show, did you find, did you open, did you recommend, did you suggest, you said, ' +
    'you mentioned, you showed, you found, you suggested, you recommended, you told me, i told you, we discussed, ' +
    'we talked about, do you remember, ^ remind me what, ^ remind me which, ^ remind me of the, ^ recall',
  clarification:
    'you mean, ^ why did you, ^ why didn t you, ^ why do you say, ^ how did you, ^ are you sure, ^ elaborate, ' +
    '^ clarify, why you, ^ tell me more $, ^ explain $, ^ why $, ^ why not $, ^ how so, ^ how come $, ^ which one, ' +
    '^ which is * $, ^ which of the, ^ i don t understand $, ^ i dont understand $, your answer, they differ, ' +
    'the difference $',
  retry:
    'again $, again please, again with, again but, again for, ^ try again, ^ search again, ^ retry, ^ redo, ^ rerun, ' +
    '^ re run, ^ refresh $, ^ regenerate, ^ repeat the, one more time, once more, another try, another go, ' +
    '^ try another, ^ try a different, ^ keep looking, ^ keep searching',
  /** In a question this asks to be reminded, not for another try. */
  reminder: 'again $',
}

/** The questions that the gate's own rules ask. */
export const gatePrompts = {
  /** For "he", "her" and the like. */
  person: (reference: string) => `Who do you mean by "${reference}"?`,
  /** For any other reference, such as "it" or "that thing". */
  thing: (reference: string) => `What do you mean by "${reference}"?`,
  /** For an action that cannot be taken back and has no target. */
  target: (verb: string) => `What would you like me to ${verb}?`,
  /** For everything else. */
  general: () => 'Could you tell me a little more about what you need?',
}

/** Why each rule decided as it did, for logs. */
export const gateReasons = {
  blank: 'The query is empty.',
  hostResolved: 'The host resolved its references, or found none.',
  hostFailed: 'The host could not resolve a reference, and there is nothing else to act on.',
  followup: 'It points outside itself, and the context has something to point at.',
  dangling: 'It points at something that neither it nor the context names.',
  noTarget: 'The action cannot be taken back, and its target is not named.',
  workable: 'Something may be left open, but there is enough to start on.',
  selfContained: 'The query stands by itself.',
  model: 'The model gave no reason.',
}

/** Advice for the planner, by query type. */
export const gateHints = {
  ACTION: 'Plan and act, with sensible defaults for missing details.',
  RETRY: 'Run the last request again, without cached results.',
  RECALL: 'Look in the conversation and in stored memory before any search.',
  CLARIFICATION: 'Explain from the previous results; no new search is needed.',
  INFORMATIONAL: 'Answer from knowledge, or research it.',
}
