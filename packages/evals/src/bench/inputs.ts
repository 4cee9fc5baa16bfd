const TEAMS = ['Harbor', 'Summit', 'Meadow', 'Canyon', 'Lantern', 'Orchard', 'Beacon', 'Willow', 'Granite', 'Falcon']
const TOPICS = ['budget', 'hiring', 'launch', 'travel', 'design', 'vendor', 'support', 'safety', 'pricing', 'research']
const FORMS = ['notes', 'report', 'checklist', 'summary', 'timeline', 'review', 'forecast', 'agenda', 'brief', 'survey']

/** Up to 1,000 different labels that share words as real ones do. */
export function optionsOf(count: number) {
  return Array.from({ length: count }, (_, index) => ({
    id: String(index),
    label: `${TEAMS[index % 10]} ${TOPICS[Math.floor(index / 10) % 10]} ${FORMS[Math.floor(index / 100)]}`,
    sublabel: `Folder ${index}`,
  }))
}

/** Replies to `optionsOf`, each of which ends in another rule. */
export const LIST_REPLIES = {
  'a name in a sentence': 'ok lets go with the canyon travel notes please',
  'a typo': 'canyon travle notes',
  'a word that many share': 'canyon',
  'a position': 'the last one',
  'a new topic': 'remind me to water the plants tomorrow',
}

/**
 * What long replies repeat. After the first few come the runs on which a regular expression with nested or adjacent
 * repetition backtracks, when the text ends in a character that fails the match.
 */
export const LONG_REPLY_UNITS = {
  prose: 'I looked through these again and could not decide between them, so give me some time. ',
  labels: 'Harbor budget notes or Summit budget notes and ',
  'near misses': 'harbro budgte ntoes ',
  clauses: 'no, ',
  sentences: 'Why? ',
  negations: 'not the ',
  positions: 'first second last ',
  'polite words': 'please ',
  'one letter': 'a',
  'a drawn-out pause': 'hm',
  'one-letter words': 'a ',
  spaces: ' ',
  'line breaks': '\n',
  digits: '1',
  'dotted digits': '1.',
  'times and prices': '$1,0:3 p.',
  hyphens: 'a-',
  apostrophes: "n'",
  punctuation: '?!.',
  symbols: '+#',
  'combining marks': 'e\u0301\u0301\u0301',
  'joined emoji': '👩\u200d',
  'no spaces': '設定を開く',
}

export const longReply = (unit: string, length: number) => `${'x '.padEnd(length - 2, unit)}~z`
