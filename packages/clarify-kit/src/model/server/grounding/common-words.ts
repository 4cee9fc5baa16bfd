import { fold } from '../../../reader/text/fold'

// The locales' lists are not imported: that puts them in a chunk which `createHttpResolver` and `reflect` load too.
const setOf = (...lines: string[]) => new Set(fold(lines.join(' ')).split(' '))

export const CONJUNCTIONS = setOf('and but while whereas y pero mientras und aber während')

/** These start a phrase, and state no fact as "under" and "near" do. */
export const JOINTS = setOf('in on at to for from with by en con para por im am mit für auf')

/** Words that state no fact, so that an answer may use them though the context does not. */
export const GRAMMAR = setOf(
  'a an the this that thats these those it its they them their your my our or el la los las o der die das den dem oder',
  ...CONJUNCTIONS,
  ...JOINTS,
  'there theres here you i me we us one ones each so as also of about please which what whats who where when how',
  'is are was were be been has have had do does did',
  'option options choice choices list listed shown shows says said called named offers includes comes means',
  'un una uno es son está están tiene tienen hay que de del al se su sus cuál opción opciones lista',
  'des ein eine einen einem einer ist sind hat haben von zu welche welcher welches optionen liste',
)

export const NEGATIONS = setOf(
  'no not never none neither nor without cannot cant isnt arent dont doesnt wont',
  'sin nunca ni nicht kein keine keinen ohne nie',
)

/** At the start of an answer, these make a claim of whatever was asked. */
export const VERDICTS = setOf(
  'yes no not only both all none neither sí ambos ambas todos todas ja nein nicht beide alle',
)

/** Ways to ask about the options that name no fact. The answer must then give the facts themselves. */
export const ASKING = setOf(
  'first second third fourth fifth last earlier earliest older oldest difference differences differ compare',
  'can could would tell explain describe mean again more less most least many much between than other',
  'different comparison details new newer newest old early late later latest',
  'big bigger biggest large larger largest small smaller smallest long longer longest short shorter shortest',
  'cheap cheaper cheapest expensive cost costs price fast faster fastest quicker quickest slow slower slowest',
  'diferencia diferencias entre más menos unterschied unterschiede zwischen mehr weniger',
)
