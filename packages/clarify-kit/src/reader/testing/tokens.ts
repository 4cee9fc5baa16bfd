import { lexiconOf } from '../text/lexicon'
import { toTokens } from '../text/tokens'

export const tokensIn = (text, locale) => toTokens(text, lexiconOf(locale))
