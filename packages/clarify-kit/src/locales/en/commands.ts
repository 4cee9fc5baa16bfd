import { phrases } from '../phrases'
import type { Locale } from '../types'

/** What a whole reply may tell a session to do. `interpret` has no use for these. */
export const commands: Locale['words'] = {
  nextPage: 'more,next,next page,show more,show me more,more results,more options,load more,see more,next ones',
  goBack: 'back,go back,previous,previous page,previous question,prev,page back,go back one',
  showAll: phrases(
    'show all, show me all, show everything, show them all, show all options, all options, full list, whole list',
    'back to all, see all',
  ),
  submit: 'thats all,that is all,thats everything,submit,finished,im done,all done',
}
