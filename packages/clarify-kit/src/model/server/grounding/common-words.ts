// Words that state no fact, so that an answer may use them though the context does not. In another language more of an
// answer's words count as facts, and so more questions go to the host.

const setOf = (...lines: string[]) => new Set(lines.join(' ').split(' '))

export const GRAMMAR = setOf(
  'a an the this that these those it its they them their there here you your i me my we us our one ones each',
  'is are was were be been has have had do does did and or but while whereas so as also of in on at to for from with by about',
  "it's that's there's what's whats which what who where when how please",
  'option options choice choices list listed shown shows says said called named offers includes comes means',
  'el la los las un una uno es son está están tiene tienen hay y o pero mientras que de del en con para por al se su sus',
  'cuál qué opción opciones lista',
  'der die das den dem des ein eine einen einem einer ist sind hat haben und oder aber während im am mit von zu für auf',
  'welche welcher welches optionen liste',
)

export const NEGATIONS = setOf(
  "no not never without cannot can't isn't doesn't won't",
  'sin nunca',
  'nicht kein keine keinen ohne nie',
)

/** At the start of an answer, these make a claim of whatever was asked. */
export const VERDICTS = setOf(
  'yes no not only both all none neither',
  'sí ambos ambas todos todas',
  'ja nein nicht beide alle',
)

/** Ways to ask about the options that name no fact. The answer must then give the facts themselves. */
export const ASKING = setOf(
  'can could would tell explain describe mean again more less most least many much between than other',
  'first second third fourth fifth last',
  'difference differences differ different compare comparison details',
  'big bigger biggest large larger largest small smaller smallest long longer longest short shorter shortest',
  'cheap cheaper cheapest expensive cost costs price fast faster fastest quicker quickest slow slower slowest',
  'new newer newest old older oldest early earlier earliest late later latest',
  'diferencia diferencias entre más menos unterschied unterschiede zwischen mehr weniger',
)
