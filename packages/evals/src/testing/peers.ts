import { createPeers } from '../contenders/peers'
import { casesOf, line } from './files'

const options = [
  { label: 'Maple room', sublabel: 'Upstairs' },
  { label: 'Cedar room', sublabel: 'Basement' },
]

/** The option that one setting of a peer picks. */
export function pickOf(setting, input, localeCode = 'en') {
  const [testCase] = casesOf('log', line(input, 'no-select', null, { options }))
  return createPeers(localeCode)
    .flatMap(({ settings }) => settings)
    .find(({ name }) => name === setting)
    .tasks.list(testCase).index
}
