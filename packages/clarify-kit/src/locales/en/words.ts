import type { Locale } from '../types'

export const words: Locale['words'] = {
  filler:
    'i,im,ive,id,ill,me,we,us,you,u,your,youre,he,she,his,her,is,are,was,were,am,be,been,being,do,does,did,have,has,had,will,would,can,could,should,there,theres,here,now,just,really,very,too,also,only,thing,something,kind of,sort of,called,named,going,gonna,oclock,again,still,much,well,you know,pretty,quite,got,on the right,related,based,mr,mrs,ms,i have,im on,e g,at all,yet,honestly,tbh,anyway',
  preposition: 'to,of,in,on,at,for,from,with,w,by,as,into,around,near,close to,via,under',
  article: 'the,a,an,this,that,these,those,my,our,some',
  possessive: 'my,our,your',
  polite:
    'please,pls,plz,thanks,thank you,thx,ty,cheers,kindly,ok,okay,alright,oh,ah,well,hi,hey,hello,bye,goodbye,sorry,lol,for me,for now,right now,can you,can u,could you,would you,will you,can i,could i,may i,can we,could we,if you can,if possible,thats all,that is all,no problem,no worries,feel free,for the help,help me,a lot,so much,appreciated,appreciate it,for the confusion',
  request: 'can you,can u,could you,would you,will you,can i,could i,may i',
  pronoun: 'it,its,that,thats,this,they,theyre,their,them,these,those,its too',
  one: 'one,ones,right one',
  item: 'option,choice,item,result,entry,letter,opt',
  numberSign: 'number,num,#',
  list: 'options,choices,results,items,the list,this list,that list,the question',
  and: 'and,&,as well as',
  or: 'or,nor',
  then: 'then,because,since,so',
  but: 'but,though,however',
  choose:
    'want,wanna,need,like,love,prefer,choose,pick,select,take,use,using,try,open,show,see,view,get,give,go,go to,going with,lets,let us,let me have,do the,make it,switch to,pull up,bring up,look at,looking for,interested,how about,why not,dont mind,would like,would love,would prefer,what i want,what i need,go with,go for,stick with,click on,gimme,wanted,wanting,enjoy,wont mind,lets do,ill do,what about,switch,mean,meant,i mean,i meant,require,loved,chose,im after,i said,i mentioned,told you,access,preferably,leaning towards,want a,need a,want to,need to,change to,change it to,start with,why dont we,let me see,lemme see,has to be,must be,gotta be,id say,vote,opt for,settle for,decided on,go w,was after,asking about,asking for,asked for,talking about',
  open: 'open,show,view,go to,switch to,pull up,bring up',
  points: 'mean,meant,i mean,i meant,referring,refer,talking about,thinking of',
  praise:
    'good,great,fine,perfect,nice,cool,awesome,excellent,fantastic,wonderful,amazing,lovely,ideal,best,better,interesting,fun,works,will work,would work,should work,will do,should do,suits,it is,right,correct,closer,closest,easier,enough,plenty,convenient,suitable,favorite,favourite,makes sense,obviously,super,all right,my selection,my choice,my pick,look good,sounds like a plan,winner,all good,no issues',
  correction:
    'actually,wait,instead,rather,oops,sorry,i mean,i meant,meant,scratch that,changed my mind,second thought,second thoughts',
  hedge:
    'maybe,perhaps,probably,prob,possibly,guess,think,suppose,believe,might,kinda,may be,reckon,if,unless,preferably',
  condition: 'if,unless',
  hearsay: 'heard,hear,saw,said,mentioned',
  relative:
    'too,than,over,under,above,below,before,after,next to,similar to,non,im,i have,im on,currently on,switch from,i,out of,away from,between,i am on,were on,we are on,something like,someone like,anything like,until',
  over: 'over,than',
  pause:
    'hm,hmm,mm,um,umm,uh,uhh,er,erm,eh,huh,idk,dunno,unsure,not sure,not really sure,not too sure,not certain,dont know,do not know,dont really know,no idea,no clue,dont remember,cant remember,cant decide,cant tell,hard to say,who knows,good question,depends,wait,hold on,hang on,let me think,let me see,let me check,lets see,thinking,a second,one second,a sec,one sec,a moment,one moment,a minute,one minute,ugh,brb,lemme see,lemme think,check with,cant say,cant make up my mind',
  yes: 'yes,yeah,yea,yep,yup,ya,y,sure,ok,okay,k,alright,right,correct,exactly,absolutely,definitely,certainly,indeed,of course,true,affirmative,agree,agreed,confirm,confirmed,uh huh,go ahead,go for it,proceed,do it,please do,you got it,think so,guess so,you bet,thats it,that is it,thats the one,no problem,why not,👍,👌,surely,mhm,bingo,approved,granted,roger,positive,do that,ofc,all right,checks out,yah,ye,yessir,okie,totally,spot on,thats him,thats her,✅,✔,i did,i do,truth,no issues,yess',
  no: 'no,nope,nah,naw,n,negative,uh uh,no way,👎,im good,nuh uh,noo,just kidding,jk',
  negation:
    'not,dont,doesnt,didnt,isnt,arent,wasnt,wont,cant,cannot,wouldnt,shouldnt,havent,aint,never,neither,nor,none,wrong,incorrect,false,disagree,hate,dislike,avoid,ignore,forget,exclude,is too,are too,no good,no longer,no need,already have,already tried,already saw,seen,annoying,bad,awful,terrible,boring,pass on,done with,sucks,its too,no more,i used to,we used to,already use,already using,already on,tired of,sick of,enough of',
  except: 'no,except,without,besides,instead of,rather than,other than,apart from,nothing',
  none: 'none,neither,nothing,else,others,alternatives,not these,not those,not listed,not here,not in the list,not on the list,not in there,not there,none of the above,not what im looking for,not what i want',
  other: 'other,another,different',
  more: 'more',
  stop: 'cancel,stop,quit,exit,abort,halt,skip',
  exit: 'never mind,nevermind,nvm,forget it,forget that,forget about it,forget this,start over,start again,drop it,leave it,give up,dont bother,scrap that,forget i asked',
  stay: 'keep choosing,keep going,continue,carry on',
  back: 'back to,return to,go back to',
  wh: 'what,whats,which,who,whos,whose,where,wheres,when,whens,why,how,hows,which is,which has,which one,what does,what error',
  which: 'what,whats,which,which is,which one,what error',
  auxiliary:
    'is,are,was,am,does,did,do you,do u,do they,do i,do we,has,have you,have i,can,could,will,would,should,isnt,were there,were they,were you',
  copula: 'sounds,sound,looks,seems,feels,sounds like,looks like,seems like,look good',
  modal: 'would,will,could,should',
  inquiry:
    'tell,explain,describe,clarify,info,information,details,more about,know,wonder,wondering,curious,whether,ask,question,heard of,detail,description,overview,summary,tell me more,know more,one thing,one more thing,define,meaning of',
  about: 'about,regarding,more about,tell me more,know more',
  compare: 'differ,difference,differences,different from,compare,versus,vs,recommend,which one,which is,which has',
  action:
    'delete,remove,rename,erase,wipe,trash,archive,close,hide,disable,edit,duplicate,copy,move,export,print,download,share,block,mute,reset,update,restart,undo,leave,empty,clear,translate,summarize,upload,keep,create,add,change,invite,schedule,write,start,unsubscribe,downgrade,get rid of,save,submit,refresh,contact,approve,revoke,reboot,kill,purge,destroy,discard,drop,pause,suspend,terminate,deactivate,uninstall,disconnect,unlink,unpin,unshare,overwrite,replace,restore,shut down,take down,turn off,switch off',
  command:
    'open,show,go,search,find,call,send,email,make,set,turn,play,remind,help,check,book,order,pay,list,log,sign,text,ping,message,track,put,look,look up,want a,need a,want to,need to,pull up,switch,change to',
  everyday:
    'today,tonight,tomorrow,yesterday,morning,afternoon,evening,night,day,week,weekend,month,year,time,monday,tuesday,wednesday,thursday,friday,saturday,sunday,next,later,before,after,home,work,new,little,up,out,off',
  broad: 'settings,help,profile',
  top: 'top,former,upper',
  middle: 'middle',
  last: 'last,bottom,latter,final',
  penultimate: 'penultimate,next to last,last but one,before last',
  earliest: 'earliest,earlier,oldest,older,soonest',
  latest: 'latest,newest,newer,most recent,more recent,later one',
  cheapest: 'cheapest,cheaper,least expensive,less expensive',
  dearest: 'priciest,most expensive,more expensive',
  all: 'all,both,everything',
  both: 'both',
  any: 'any,anything,either,whichever,whatever,anyone,anybody,anywhere,doesnt matter,dont care,someone,somebody',
  through: 'to,through,thru',
  ordinalSuffix: 'st,nd,rd,th',
  currency: 'usd,eur,dollars,euros',
  am: 'am,a m',
  pm: 'pm,p m',
  from: 'from,in',
  member:
    'in the list,on the list,in this list,in that list,in the options,in there,one of the options,one of the choices,one of my options,one of my choices,one of them,one of these,among,an option,a choice',
  exists: 'is there,are there,was there,do you have,include,contain',
  count: 'how many',
  recall: 'remind me,repeat,again,were,was,list the',
  opened:
    'did you open,did u open,you just open,u just open,did i open,i just open,you opened,just opened,was opened,got opened',
  error: 'went wrong,the error,that error,last error,what error,failed,it fail,that fail',
  numbers: 'one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen',
  ordinals: 'first,second,third,fourth,fifth,sixth,seventh,eighth,ninth,tenth',
  months:
    'january|jan,february|feb,march|mar,april|apr,may,june|jun,july|jul,august|aug,september|sep|sept,october|oct,november|nov,december|dec',
  forms:
    'personal|personalize|personalization,customize|customization,and|&,yes|yeah|yep|yup,no|nope|nah,monday|mon,tuesday|tue|tues,wednesday|wed,thursday|thu|thurs,friday|fri,$|dollar|dollars,€|eur|euro|euros',
  endings: 'sses|ss,ss|ss,xes|x,ches|ch,che|ch,shes|sh,ies|y,ie|y,s|',
  pastEnding: 'ed',
}
