import type { Locale } from './types'

/** Signs that mean the same in every language. They are added to each locale's own words. */
export const symbols: Locale['words'] = {
  yes: '👍,👌,✅,✔',
  no: '👎,❌,🚫,⛔,🙅',
  negation: '👎,❌,🚫,⛔,🙅,✖,✗,~~',
  scorn: '🙄,😒,🤦,💀,😬,🙃',
  pause: '🤔,🤷',
  and: '&,+',
  numberSign: '#',
}
