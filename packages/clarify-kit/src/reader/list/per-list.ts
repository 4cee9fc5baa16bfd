import { remembered } from '../text/remembered'
import type { List } from './types'

/** What few replies need of a list is worked out when it is first asked for. Every view of a list has the same labels. */
export const perList = <Result>(make: (list: List) => Result) => remembered(({ labels }: List) => labels, make)
