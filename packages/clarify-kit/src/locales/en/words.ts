import { phrases } from '../phrases'
import type { Language, Locale } from '../types'

const grammar: Locale['words'] = {
  filler: phrases(
    'be, been, being, going, gonna, got, here, now, thing, something, called, named, really, very, still, much',
    'pretty, quite, purely, simply, kind of, sort of, at all, yet, honestly, tbh, anyway, basically, clearly',
    'obviously, obv, obvs, def, imo, personally, you know, most, real quick, quickly, asap, together, unfortunately',
    'sadly, ideally, likely, anyways, in particular, especially, straight, related, based, on the right, mr, mrs',
    'ms, e g, first of all',
  ),
  preposition: phrases(
    'to, of, in, on, at, for, from, with, w, by, as, into, onto, around, near, close to, via, under, using',
    'across, through, thru, within, during, per, against, starting',
  ),
  article: 'the,teh,da,a,an,this,that,these,those,some',
  possessive: 'my,our,your,ur,his,their',
  pronoun: 'it,its,that,thats,this,they,theyre,their,them,em,these,those',
  person: 'me,us,him,her',
  subject: phrases('he, hes, she, shes, they, theyre, theyve, theyll, its, itll, thats, thatll, nobody, no one'),
  speaker: 'i,im,ive,id,ill,we,wed,weve,you,u,youre',
  one: 'one,ones,right one,1ne',
  item: 'option,opt,choice,item,result,entry,letter,approach,solution,suggestion,alternative,idea,method,route,path,slot',
  numberSign: 'number,num,nr,ref,ref is,reference is,reference number',
  list: phrases(
    'options, choices, results, items, approaches, suggestions, ideas',
    'the list, this list, that list, your list, the question',
  ),
  and: 'and,as well as,plus',
  or: 'or,nor',
  then: 'then,afterwards',
  concludes: 'so,therefore,hence',
  but: 'but,though,tho,however',
  reason: 'because,bc,cause,cuz,coz,cos,since,although,even though,given that,so that',
  condition: phrases(
    'if, unless, whenever, suppose, supposing, as long as, so long as, assuming, provided, providing, on condition',
    'only when, only once, only after, subject to, depending on',
  ),
  wh: 'who,whos,whose,where,wheres,when,whens,why,hows,which has,what does,how much',
  which: 'what,whats,wat,which,which is,which one,what error',
  manner: 'how',
  auxiliary: phrases(
    'is, are, was, were, am, do, does, did, has, have, had, can, could, will, would, should',
    'isnt, arent, wasnt, dont, doesnt, didnt, hasnt, havent, cant, couldnt, wont, wouldnt, shouldnt',
  ),
  plural: 'these,those,them,they,theyre,each,both,every one',
  particle: 'up,down,out,off,away,back,out of,away from,off of',
  modal: 'would,will,could,should,might,must',
  copula: 'sounds,sound,looks,seems,seem,feels,sounds like,looks like,seems like,feels like,look good',
  state: phrases('im, i am, we are, youre, ive, weve, have, has, there, theres, currently, we use, i use, we run'),
  past: phrases(
    'was, were, did, had, already, ago, used to, last time, previously, earlier today, went, came, took, gave, made',
    'broke, broken, fell, ran, lost, left, told, sent, kept, bought, paid, spent, ate, thought, found, gone, done',
    'stuck, blew, froze, wrote, knew, became, began, got me, got us, i did',
  ),
}

const choosing: Locale['words'] = {
  choose: phrases(
    'try, like, love, go back to, leaning towards, propose, i suggest, send me, grab, tackle, set up, pick up',
    'work on, implement, continue, follow, adopt, roll with, run with, how about, why not, dont mind, wont mind',
    'wouldnt mind, lets say, what i want, what i need, looking for, look for, searching for, search for, looking to',
    'down for, have to be, doing, interested, leaning, lean, in the mood for, im after, wanted, wanting, preferring',
    'enjoy, chose, has to be, must be, gotta be, it was, preferably, told you, asking about, asking for, asked for',
    'talking about, im free, can we do',
  ),
  picks: phrases(
    'choose, pick, select, do, go, vote, opt, click on, we will do, i will do, proceed, go ahead, go with, go w',
    'go for, going with, going for, start with, begin with, decided on, mean, meant, i mean, i meant, i said',
    'id say, lock in',
  ),
  prefers: phrases(
    'use, prefer, stick, settle, accept, apply, switch, change to, change it to, make it, make him, make her',
    'make me, would like, would love, would prefer, would rather, id rather, lets have, stay with, sign me up',
    'id like',
  ),
  wants: phrases(
    'can i have, could i have, may i have, want, need, take, get, give me, gimme, require, ill have, will have, well have, let me have, i have the, want a, need a',
  ),
  open: phrases('open, show, see, view, go to, switch to, pull up, bring up, look at, access, let me see the'),
  takeUp: 'book,reserve,order,buy,rent,find,watch,hear,listen,read,play,visit,attend,join,check out',
  examine: 'check,search,look,look up,browse,review',
  place: 'put,send,give,set,move,assign,save,store,file,run,ship,deliver,transfer,keep,charge,pay,make',
  wish: phrases(
    'were going to, were gonna, hoping to, lets, let us, let me, lemme, want to, wanna, need to, like to, love to',
    'have to, wish to, would like to, would love to, you can, you may, u can',
  ),
  points: 'mean,meant,i mean,i meant,referring,refer,talking about,thinking of',
  praise: phrases(
    'nice, fantastic, wonderful, amazing, lovely, perfectly, nicely, best, better, right, correct, ideal, enough',
    'plenty, convenient, suitable, reasonable, sensible, acceptable, solid, happy, interesting, fun, favorite',
    'favourite, my selection, my choice, my pick, winner, way to go, the way, obvious, all right, all good',
    'no issues',
  ),
  approves: 'good,gd,great,fine,perfect,cool,awesome,excellent,look good,sounds like a plan',
  merit: 'closer,closest,easier,easiest,simpler,simplest,safer,safest,cleaner,cleanest',
  suits: phrases(
    'works, work out, will work, would work, should work, will do, would do, should do, suits, suit, suffice, fits',
    'it is, makes sense, make sense, makes the most sense, makes more sense, wins, ftw, all the way, for sure',
  ),
  correction: 'actually,instead,rather,sorry,i mean,i meant,meant',
  retracts: 'wait,oops,scratch that,changed my mind,second thought,second thoughts,whoops',
  hedge: phrases(
    'maybe, perhaps, probably, prob, probs, possibly, preferably, kinda, might, may be, guess, think, i suppose',
    'believe, reckon, i feel like, was thinking, im thinking, think so, guess so',
  ),
  hearsay: 'heard,saw,said,says,mentioned,would you',
  scorn: phrases(
    'lol, lmao, haha, ugh, yuck, ew, meh, oof, ouch, yikes, wow, seriously, oh sure, oh great, oh no, ah yes',
    'could go wrong, kidding me, ridiculous',
  ),
  later: 'later,not yet,not now,eventually,someday,some day,next time,at some point,before deciding,before i decide',
  relative: phrases(
    'than, between, until, til, till, next to, similar to, non, unlike, versus, vs, something like, anything like',
    'switch from, move from, out of, away from, rid of, off of',
  ),
  over: 'over,than,more than',
  favours: 'prefer,would prefer',
  too: 'too',
  recommended: 'recommended,recommendation,you recommend,you suggest,you suggested,your suggestion',
  defers: 'your call,you decide,you choose,you pick,up to you,whatever you think,your choice',
}

const answering: Locale['words'] = {
  polite: phrases(
    'please, pls, plz, kindly, appreciated, appreciate it, a lot, ok, okay, alright, oh, ooh, ah, god, geez, well',
    'bye, goodbye, sorry, man, mate, dude, bro, for me, for us, for now, right now, this time, if you can',
    'if possible, if poss, if thats ok, feel free, thats all, that is all, that will be all, no problem, no worries',
    'for the help, help me, you know what, if you would, if you dont mind, dear',
  ),
  greets: 'hi,hey,hello,thanks,thank you,thx,ty,cheers,good morning,good afternoon,good evening',
  request:
    'can i have,could i have,may i have,can you,can u,could you,could u,would you,will you,can i,could i,may i,can we,could we',
  pause: 'hm,hmm,mm,um,umm,uh,uhh,er,erm,eh,huh,ugh,meh,oof,wait,lets see',
  undecided: phrases(
    'idk, dunno, unsure, not sure, not really sure, not quite sure, not certain, dont know, do not know',
    'dont really know, no idea, no clue, who knows, depends, a blank, dont remember, cant remember, cant recall',
    'dont recall, i forget, trying to remember, trying to decide, cant decide, cant choose, cant pick, cant tell',
    'cant say, havent decided, make up my mind, undecided, im torn, on the fence, back and forth, deciding',
    'decisions decisions, hard to say, hard to choose, good question, good q, tough one, tough call, tricky',
    'thinking, to think, me think, think about, think it over, mull, sleep on it, let me think, lemme think',
    'let me see, lemme see, let me check, lemme check, let me look, let me ask, check with, let me go, lemme go',
    'let me find, need to check, need to ask, run it by, tip of my tongue, before i say, hold on, hang on, sec',
    'bear with me, brb, a second, one second, a sec, one sec, 1 sec, a moment, one moment, a minute, one minute',
    'a min, a few minutes',
  ),
  yes: phrases(
    'yes, yeah, yea, yep, yup, ya, yah, ye, y, mhm, uh huh, ok, okay, k, kk, alright, all right, sure, right',
    'correct, exactly, absolutely, definitely, certainly, indeed, surely, totally, of course, ofc, true, truth',
    'affirmative, positive, roger, bingo, spot on, checks out, you got it, you bet, lgtm, agree, agreed, confirm',
    'confirmed, accept, accepted, approved, granted, think so, guess so, i did, i do, go ahead, go for it, go on',
    'proceed, do it, do that, please do, ship it, why not, no problem, no issues, thats it, that is it',
    'thats the one, thats him, thats her, im sure, i am sure, sure thing, yes sir, good to go, yeh',
  ),
  no: phrases(
    'no, nope, nah, naw, n, negative, uh uh, nuh uh, no way, im good, just kidding, jk, ill pass, hard pass',
    'rather not, id rather not, would rather not, not today, not this time, absolutely not, definitely not',
    'certainly not, of course not',
  ),
  negation: phrases(
    'not, never, neither, nor, none, no way, no chance, no good, no longer, no need, no more, no use, hell no, dont',
    'dnt, doesnt, didnt, isnt, arent, wasnt, wont, cant, cannot, couldnt, wouldnt, shouldnt, havent, hasnt, aint',
    'wrong, incorrect, false, disagree, hate, dislike, avoid, ignore, forget, exclude, refuse, pass on, done with',
    'bad, awful, terrible, horrible, useless, annoying, boring, overkill, sucks, tired of, sick of, enough of',
    'as if, yeah right, you wish, out of the question, i do not, rather not, id rather not, would rather not',
    'so much for, absolutely not, definitely not, certainly not, of course not',
  ),
  gets: 'get,got',
  trouble: 'problem,problems,issue,issues,trouble,complaints,wrong,broken,damaged',
  unharmed: 'safely,intact,in one piece,sorted,legit',
  except: 'no,except,without,besides,instead of,rather than,other than,apart from,unlike,nothing,minus,excluding',
  none: phrases(
    'none, neither, nothing, else, others, alternatives, not these, not those, not one of, none of the above',
    'not what im looking for, not what i want, not what im after, not what i meant, not what i need, nobody, no one',
  ),
  listed: 'listed,shown,here,there,showing,offered',
  other: 'other,another,different',
  more: 'more',
  stop: 'quit,exit,halt,skip',
  cancels: 'cancel,stop,abort',
  abandon: 'forget,drop,scrap,leave,close,ditch,abandon,end,bin,call off',
  whole: 'whole,entire,altogether,entirely,completely',
  exit: phrases(
    'never mind, nevermind, nvm, nm, forget it, forget that, forget about it, forget this, forget i asked',
    'start over, start again, give up, dont bother, dont worry about it, im done, were done, we are done',
  ),
  farewell: 'bye,goodbye,thanks anyway,no need,wont bother,stand down,get me out',
  noLonger: 'no longer,anymore,any more,after all',
  stay: 'keep choosing,keep going,continue,carry on,go on,proceed',
  back: 'back to,return to,go back to,go back',
  shift: 'by the way,btw,unrelated,off topic,different question,different thing,before i forget',
}

const asking: Locale['words'] = {
  inquiry: phrases(
    'tell me, tell us, explain, describe, clarify, elaborate, define, meaning of, walk me through',
    'info, information, details, detail, description, overview, more about, tell me more, know more',
    'to know, you know if, you know what the, do you know, me know, i wonder, wondering, curious, whether, question, heard of, one thing, one more thing',
  ),
  about: 'about,abt,regarding,more about,tell me more,know more',
  compare: phrases(
    'differ, difference, differences, different from, compare, versus, vs, recommend',
    'trade off, trade offs, tradeoff, tradeoffs, pros, cons, downside, downsides, which one, which is, which has',
  ),
  member: phrases(
    'in the list, on the list, in this list, on this list, in that list, in the options, in there, among',
    'one of the options, one of the choices, one of them, one of these, an option, a choice',
  ),
  exists: 'is there,are there,was there,do you have,include,contain',
  count: 'how many',
  recall: 'remind me,repeat,again,were,was,list the',
  opened: 'did you open,did u open,you just open,did i open,you opened,just opened,was opened,got opened,i just open',
  error: 'went wrong,the error,that error,last error,what error,it fail,what failed',
}

const otherThings: Locale['words'] = {
  action: phrases(
    'close, hide, mute, pause, unpin, unshare, downgrade, leave, turn off, switch off, rename, edit, change, update',
    'replace, refresh, restore, undo, archive, duplicate, copy, move, export, print, download, upload, share',
    'translate, summarize, keep, save, create, add, invite, schedule, write, start, submit, contact, approve',
    'restart, revert, roll back, disable',
  ),
  command: phrases(
    'open, show, find, pull up, list, track, help, remind, tell, ask',
    'call, send, email, text, ping, message, make, set, turn, put, play, run, book, order, pay, log, sign',
  ),
  everyday: phrases(
    'today, tonight, tomorrow, yesterday, morning, afternoon, evening, night, day, week, weekend, month, year, time',
    'monday, tuesday, wednesday, thursday, friday, saturday, sunday, next, before, after',
    'home, work, new, little',
  ),
  broad: 'settings,help,profile',
}

const stakes: Locale['words'] = {
  destroys: phrases(
    'delete, remove, erase, wipe, purge, destroy, discard, drop, kill, clear, empty, get rid of, trash, block',
    'suspend, terminate, deactivate, uninstall, disconnect, revoke, unlink, unsubscribe, shut down, take down',
    'overwrite, reset, reboot, nuke, shred, prune, truncate, void, ban, format, move to trash, force push, wipe out',
    'tear down, throw away, overwritten, bin',
  ),
  commits: phrases(
    'pay, buy, purchase, charge, transfer, refund, donate, subscribe, renew, sell, withdraw, spend, wire, tip',
    'execute, unlock, paid, sold, withdrawn, revert, roll back',
  ),
  sends: 'send,publish,submit,deploy,release,ship,share,post,email,invite,forward,sent',
  grants: 'allow,grant,approve,permit,authorize,authorise,accept,consent,trust,allowed,authorized,authorised',
  denies: 'deny,reject,decline,refuse,disallow,block,denied,rejected,declined,refused',
  keeps: 'keep,keeping,leave,stay,spare,retain,preserve,let it',
  alsoNoun: phrases(
    'email, post, tip, ship, release, share, invite, forward, wire, trash, format, void, trust, grant, permit',
    'purchase, allowed, bin',
  ),
  lasting: phrases(
    'always, from now on, every time, going forward, dont ask again, dont ask me again, do not ask again',
    'do not ask me again, never ask again, stop asking, stop asking me, remember',
  ),
  forever: 'forever,permanently,permanent',
  awhile: 'session,this chat,this conversation',
  once: 'once,this time,one time,for now',
  indirect: 'can i,could i,may i,can we,could we,would you,let me,lemme,hoping to',
  emphasis: 'now,then,so,really,simply,anyway,obviously,def,asap,immediately,right away,straight away,away',
}

const places: Locale['words'] = {
  top: 'top,former,upper,first thing you',
  middle: 'middle',
  last: 'last,bottom,latter,final',
  penultimate: 'penultimate,next to last,last but one,before last',
  earliest:
    'earliest,earlier,oldest,older,soonest,sooner,asap,as soon as possible,the sooner the better,first available,next available',
  latest: 'latest,later one,the later,as late as possible',
  recent: 'newest,newer,most recent,more recent',
  cheapest: 'cheapest,cheaper,least expensive,less expensive',
  dearest: 'priciest,most expensive,more expensive',
  all: 'all,everything,each,every,every one,everyone,everybody,the lot',
  both: 'both',
  remainder: 'the rest,the remaining',
  any: 'any,anything,either,whichever,whatever,anyone,anybody,anywhere,doesnt matter,dont care,someone,somebody',
  through: 'to,through,thru,into',
  ordinalSuffix: 'st,nd,rd,th',
  currency: 'usd,eur,dollars,euros,bucks,pounds,gbp,quid',
  am: 'am,a m',
  pm: 'pm,p m',
  oclock: 'oclock,o clock',
  from: 'from,in',
}

const values: Locale['words'] = {
  coming: 'next,coming',
  gone: 'last,past',
  earlierThan: 'before,earlier than,older than',
  laterThan: 'after,day after,later than,newer than',
  below: 'under,below,less than,cheaper than,<',
  above: 'over,above,more than,>',
  atMost: 'up to,at most,max,or less,no more than,or earlier,at the latest,no later than',
  atLeast:
    'at least,or more,or later,onwards,no earlier than,not before,not until,not until after,not till after,any time after,anytime after',
  roughly: 'about,around,roughly,approximately,approx,~,ish',
  between: 'between',
  endingIn:
    'ending in,ends in,ending with,ends with,ends,ending,last four,last four digits,last 4,last 4 digits,last digits',
}

const times: Locale['words'] = {
  atTime: 'at,from',
  byTime: 'by',
  until: 'until,til,till',
  noon: 'noon,midday,12 noon',
  halfPast: 'half,half past',
  quarterPast: 'quarter past',
  quarterTo: 'quarter to',
  morning: 'morning,mornings,this morning,first thing,early,before lunch,before work,mid morning,late morning',
  midday: 'lunch,lunchtime',
  afternoon: 'afternoon,afternoons,this afternoon,later today,after lunch,late,early afternoon,mid afternoon',
  evening:
    'evening,evenings,this evening,later today,tonight,night,after work,dinner,late,early evening,end of the day',
  thisDay: 'this morning,this afternoon,this evening,later today,tonight',
  nextDay: 'day after',
  weekend: 'weekend',
}

const steering: Locale['words'] = {
  also: 'also,as well,additionally',
  tick: 'add,tick,include',
  untick: 'remove,drop,untick,uncheck,deselect,unselect',
  only: 'only,just',
  instead: 'instead',
  meant: 'meant,i meant',
}

const series: Locale['words'] = {
  numbers: phrases(
    'one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen',
    'sixteen, seventeen, eighteen, nineteen',
  ),
  tens: 'twenty,thirty,forty,fifty,sixty,seventy,eighty,ninety',
  scales: ',hundred,thousand|k,,,million',
  ordinals: 'first,second,third,fourth,fifth,sixth,seventh,eighth,ninth,tenth,eleventh,twelfth',
  months: phrases(
    'january|jan, february|feb, march|mar, april|apr, may, june|jun, july|jul',
    'august|aug, september|sep|sept, october|oct, november|nov, december|dec',
  ),
  forms: phrases(
    'personal|personalize|personalization, customize|customization, and|&|+, with|w, yes|yeah|yep|yup, no|nope|nah',
    'monday|mon, tuesday|tue|tues, wednesday|weds, thursday|thu|thurs, friday|fri, tomorrow|tmrw|tmr',
    '€|eur|euro|euros, %|percent, my|mine, your|yours, our|ours, their|theirs, information|info',
    '$|dollar|dollars|bucks, £|pounds|quid',
  ),
  endings: 'sses|ss,ss|ss,xes|x,ches|ch,che|ch,shes|sh,ies|y,ie|y,s|',
  pastEnding: 'ed',
  verbEndings: 'ing',
}

export const words: Locale['words'] = {
  ...grammar,
  ...choosing,
  ...answering,
  ...asking,
  ...otherThings,
  ...stakes,
  ...places,
  ...values,
  ...times,
  ...steering,
  ...series,
}

/** All that `interpret` needs of English. */
export const english: Language = { code: 'en', words }
