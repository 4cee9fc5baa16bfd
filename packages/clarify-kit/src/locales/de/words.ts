import { phrases } from '../phrases'
import type { Locale } from '../types'

const grammar: Locale['words'] = {
  filler: phrases(
    'dir, sie, sein, werde, soll, hier, da, jetzt, nur, mal, einfach, sehr, auch, noch, halt, eben, gerade, ganz',
    'wirklich, etwas, namens, heisst, davon, herr, herrn, frau, erstmal, erst mal, ehrlich gesagt, definitiv',
    'eindeutig, ruhig, direkt, diesmal, ihn, vollig, echt, total, heute mal, ma, auf alle falle, bestimmt, vorerst',
    'eh',
  ),
  preposition: 'zu,zum,zur,von,vom,in,im,ins,an,am,auf,fur,fuer,mit,bei,aus,als,nach,um,unter,bis,per,aufs',
  article: 'der,die,das,den,dem,des,ein,eine,einen,einem,einer,dieser,diese,dieses,diesen',
  possessive: 'mein,meine,meinen,meinem,meiner,unser,unsere',
  pronoun: 'es,das,dies,diese,dieser,dieses,deren,dessen',
  person: 'mir,mich,uns',
  plural: 'diese,davon,denen,jeweils,jede,jeder',
  subject: 'er,man,niemand',
  speaker: 'ich,wir,du,ick',
  one: phrases(
    'die mit, der mit, das mit, den mit, die von, der von, das von, den von, die vom, der vom, das vom, den vom',
    'die aus, das aus, den aus, die da, das da, den da',
  ),
  item: 'option,eintrag,ergebnis,punkt,moglichkeit,variante,buchstabe,vorschlag,ansatz',
  numberSign: 'nummer,nr',
  list: 'optionen,eintrage,ergebnisse,moglichkeiten,auswahl,die liste,der liste,zur liste,die frage',
  and: 'und,sowie',
  or: 'oder',
  then: 'dann,danach',
  concludes: 'deshalb,daher,deswegen',
  but: 'aber,sondern,jedoch',
  reason: 'weil,denn,da ich,da wir,damit,obwohl,dass',
  condition: 'wenn,falls,solange,sofern,vorausgesetzt,es sei denn,ausser wenn',
  wh: 'wer,wem,wen,wo,wann,warum,wieso,wofur,worum,worin,wieviel,wozu,weshalb,woher,wohin,womit,wie viel',
  which: 'was,welche,welcher,welches,welchen',
  manner: 'wie',
  auxiliary: 'ist,sind,war,waren,hat,haben,hast,wird,wurde,kann,gibt,enthalt,kostet',
  modal: 'ware,konnte,sollte',
  copula: 'klingt,scheint,wirkt',
  state: 'habe,hab,haben,bin,gibt,gibts,seit,wohne,steht,habs',
  past: 'war,waren,wurde,wurden,hatte schon,hatten,gestern,schon,bereits,letztes mal,neulich,damals,gewesen',
  particle: 'ab,weg,raus,runter',
}

const choosing: Locale['words'] = {
  choose: phrases(
    'hatte, haette, mag, sehen, wechsle, wechsel, wie ware es mit, wie wars mit, suche, ware fur, wurde, bleib bei',
    'bleibe bei, bleiben wir bei, probier, probiere, versuch, versuchen wir, tendiere zu, her mit, probieren',
    'probieren wir, versuchen, es wird, bleiben wir, bleib, bleibe, tendiere, wahlen, hatt gern, ich hatt gern',
    'nehm ich, favorisiere',
  ),
  picks: phrases(
    'wahle, wahl, waehle, auswahlen, machen wir, ich meine, ich mein, meinte, gemeint, entscheide mich fur, mach',
    'machen, gehen wir mit, nehmen wir',
  ),
  prefers: 'hatte gern,hatte gerne,haette gern,bevorzuge,lieber,nutze,nutzen,benutze,verwende,verwenden,bin fur',
  wants: 'will,mochte,moechte,brauche,brauch,nehme,nehm,nimm,nehmen,gib',
  open: 'offne,oeffne,offnen,oeffnen,zeig,zeige,zeigen,anzeigen,geh,gehe',
  takeUp: 'buche,buch,buchen,reserviere,reservieren,kaufen,bestelle,bestellen,mieten,lesen',
  examine: 'prufe,pruf,schau,such,check',
  place: 'schick,schicke,sende,leg,lege,stell,stelle,setz,setze,speichere,speicher,pack,trag,zahle,zahl,liefere',
  wish: 'lass uns,lasst uns,du darfst,du kannst',
  points: 'ich meine,ich mein,meinte,gemeint',
  praise: phrases(
    'toll, klasse, ideal, besser, am besten, richtig, korrekt, am liebsten, sinnvoll, optimal, ausreichend, spitze',
    'cool, am sinnvollsten, genau richtig',
  ),
  approves: 'gut,super,prima,perfekt,in ordnung',
  suits: phrases(
    'passt, reicht, ist es, genugt, geht, geht klar, solls sein, soll es sein, ist mir lieber, ware mir lieber',
    'gefallt mir, gefallt mir besser, finde ich besser, passt besser, reicht mir, passt mir, ware gut, war gut',
    'war super, ware super, klingt gut, hort sich gut an',
  ),
  correction: 'doch,eigentlich,lieber,sorry,stattdessen,ich meine,meinte',
  retracts: 'warte,moment,ups',
  hedge: phrases(
    'vielleicht, vllt, wohl, eher, wahrscheinlich, vermutlich, eventuell, glaube, glaub, denke, schatze, wenn',
    'falls, denk, denk ich, glaub ich, passt schon',
  ),
  hearsay: 'gehort,angeblich,wurdest du',
  later: 'noch nicht,irgendwann,ein andermal',
  scorn: 'lol,haha,na toll,na super,autsch,oh nein',
  relative: 'neben,vor,ahnlich wie,mehr als,weniger als',
  over: 'als',
  recommended: 'empfohlen,empfohlene,empfohlenen,deine empfehlung,empfehlung',
  defers: 'entscheide du,du entscheidest,wie du meinst,deine entscheidung',
}

const answering: Locale['words'] = {
  polite: phrases(
    'bitte, dankeschon, danke schon, tschuss, sorry, entschuldigung, ok, okay, also, ach, ah, oh, na, gern, gerne',
    'wenn moglich, das wars, kein problem, wenn es geht, wenns geht, falls moglich, moin, servus, merci, vielmals',
    'danke dir, danke sehr, besten dank, bitte guten tag, guten morgen, joa, tja dann',
  ),
  greets: 'hallo,hi,hey,danke,vielen dank',
  request: phrases(
    'kannst du, konntest du, koenntest du, konnen sie, konnten sie, wurdest du, konnen wir, kannst du bitte',
    'wurden sie',
  ),
  pause: 'hm,hmm,mm,ah,ahm,aehm,oh,ohm,puh,tja,na ja,naja,moment,warte,lass mich,kurz',
  undecided: phrases(
    'keine ahnung, kein plan, ka, weiss nicht, weiss ich nicht, weiss es nicht, weiss noch nicht, weiss nicht genau',
    'nicht sicher, nicht ganz sicher, unsicher, schwer zu sagen, gute frage, kommt drauf an, einen moment',
    'moment mal, augenblick, sekunde, eine sekunde, uberlegen, ueberlegen, uberlege, nachdenken, mal sehen',
    'unentschlossen, schwierig, nicht entscheiden, nachschauen, nachsehen',
  ),
  yes: phrases(
    'ja, jo, jep, jup, jap, jawohl, klar, alles klar, genau, stimmt, richtig, korrekt, sicher, naturlich',
    'selbstverstandlich, exakt, ok, okay, gern, gerne, einverstanden, auf jeden fall, mach das, leg los, bestatigt',
    'akzeptiere, passt schon, los, nur zu, mach es, mach weiter, bestatige',
  ),
  no: 'nein,nee,ne,no,nope,auf keinen fall,lieber nicht,naturlich nicht,sicher nicht,bestimmt nicht',
  negation: phrases(
    'nicht, nich, nie, niemals, kein, keine, keinen, keiner, keins, keines, keinesfalls, weder, falsch, falsche',
    'falscher, falsches, hasse, vermeide, ignoriere, vergiss, ist zu, sind zu, schlecht, auf keinen fall',
    'auf gar keinen fall, bloss nicht, von wegen, war zu, viel zu, furchtbar, nervt, kaputt, ja nicht',
    'naturlich nicht, sicher nicht, bestimmt nicht',
  ),
  trouble: 'problem,probleme,kaputt',
  except: 'ausser,ohne,statt,anstatt,anstelle,abgesehen von,bis auf',
  none: phrases(
    'keins, keines, keiner, keine davon, keinen davon, keine von, keinen von, keine der, nichts, nix, weder',
    'was anderes, etwas anderes, sonst, alternativen, nicht dabei',
  ),
  listed: 'hier,dabei',
  other: 'andere,anderer,anderes,anderen',
  more: 'mehr,weitere',
  stop: 'stopp,stop,aufhoren,brich ab',
  cancels: 'abbrechen,beenden,abbruch',
  abandon: 'vergiss,lassen wir',
  whole: 'ganze,ganzen,komplett',
  exit: phrases(
    'vergiss es, vergiss das, lass es, lass gut sein, lass mal, hat sich erledigt, schon gut, von vorn, von vorne',
    'neu anfangen, von vorn anfangen, von vorne anfangen, brich ab, brich das ab, lass stecken, lassen wir das',
    'lass es sein, lassen wir es, alles abbrechen',
  ),
  farewell: 'tschuss,trotzdem danke,nicht notig',
  noLonger: 'nicht mehr,doch nicht',
  stay: 'weiter,weiter auswahlen,weitermachen',
  back: 'zuruck,zurueck',
  shift: 'ubrigens,andere frage,anderes thema,ganz was anderes,nebenbei',
}

const asking: Locale['words'] = {
  inquiry: phrases(
    'sag, erzahl, erzahle, erklar, erklare, erklaren, beschreib, beschreibe, info, infos, informationen, details',
    'wissen, frage, fragen, ob, bedeutet',
  ),
  about: 'uber,ueber,mehr uber',
  compare: 'unterschied,unterschiede,unterscheiden,unterscheidet,vergleich,vergleiche,empfiehlst',
  member: 'in der liste,auf der liste,dabei,eine option,unter den optionen,zur auswahl',
  exists: 'gibt es,gibts,hast du,enthalt',
  count: 'wie viele,wieviele',
  recall: 'nochmal,noch mal,wiederhole,wiederhol,war,waren',
  opened: 'geoffnet,geoeffnet,aufgemacht',
  error: 'schiefgelaufen,schief gelaufen,schiefgegangen,der fehler,welcher fehler,fehlgeschlagen',
}

const otherThings: Locale['words'] = {
  action: phrases(
    'benenne, benenn, umbenennen, archiviere, archivieren, schliesse, schliess, schliessen, ausblenden, bearbeite',
    'bearbeiten, dupliziere, kopiere, kopieren, verschiebe, verschieb, verschieben, exportiere, exportieren, drucke',
    'druck, drucken, herunterladen, teile, teilen, aktualisiere, aktualisieren, ubersetze, andern, aendern',
    'erstelle, erstell, fuge, schreib, schreibe, starte',
  ),
  command: phrases(
    'offne, oeffne, zeig, zeige, finde, leg, lege, ruf, rufe, schick, schicke, sende, mach, stell, stelle, setz',
    'erinnere, hilf, buche, bestelle, plane, lade',
  ),
  everyday: phrases(
    'heute, morgen, abend, nacht, tag, woche, wochenende, monat, jahr, zeit, montag, dienstag, mittwoch, donnerstag',
    'freitag, samstag, sonntag, nachste, nachsten, spater, vorher, hause, arbeit, neu, neue, neuen',
  ),
  broad: 'einstellungen,hilfe,profil',
}

const stakes: Locale['words'] = {
  destroys: phrases(
    'loschen|loeschen, entfernen, vernichten, leeren, stornieren, kundigen|kuendigen, absagen, widerrufen',
    'deaktivieren, deinstallieren, sperren, blockieren, zurucksetzen, uberschreiben|ueberschreiben, formatieren',
    'abbestellen, neu starten, verwerfen|verwirf',
  ),
  commits: 'bezahlen,kaufen,uberweisen|ueberweisen,abbuchen,erstatten,spenden,verkaufen,ausfuhren|ausfuehren,aufladen',
  sends: phrases(
    'senden, schicken, abschicken, absenden, versenden, verschicken, veroffentlichen, ausrollen, teilen',
    'weitergeben, weiterleiten, einladen',
  ),
  grants: 'erlauben,zulassen,genehmigen,gestatten,gewahren,freigeben,akzeptieren,zustimmen,annehmen',
  denies: 'ablehnen|abgelehnt,verweigern,verbieten,blockieren',
  keeps: 'behalten,beibehalten,belassen,lassen,bleiben',
  lasting: 'immer,nicht mehr fragen,nicht erneut fragen,nicht wieder fragen,frag nicht mehr',
  forever: 'dauerhaft,fur immer',
  awhile: 'sitzung,diesen chat,diesem chat',
  once: 'einmal,einmalig,diesmal,dieses mal,dieses eine mal',
  indirect: 'kann ich,darf ich,soll ich',
  emphasis: 'jetzt,sofort,dann,mal,einfach,ruhig,direkt,wirklich,definitiv,ihn,sie',
}

const places: Locale['words'] = {
  top: 'oben,obere,oberen,oberste,obersten,erstere,ersteres',
  middle: 'mitte,mittlere,mittleren',
  last: 'letzte,letzter,letztes,letzten,letztere,letzteres,unten,untere,unteren,unterste,untersten',
  penultimate: 'vorletzte,vorletzter,vorletztes,vorletzten',
  earliest: 'fruheste,fruhesten,frueheste,fruehesten,fruhere,alteste,altesten,aelteste,altere,so bald wie moglich',
  latest: 'spateste,spatesten,spaeteste,spatere',
  recent: 'neueste,neuesten,neuste,neusten,neuere,aktuellste',
  cheapest: 'billigste,billigsten,gunstigste,gunstigsten,guenstigste,guenstigsten,gunstigere',
  dearest: 'teuerste,teuersten',
  all: 'alle,alles',
  both: 'beide,beides,beiden',
  remainder: 'den rest,der rest,die restlichen,die ubrigen',
  any: 'egal,irgendeine,irgendeins,irgendeinen',
  through: 'bis',
  ordinalSuffix: 'te,ter,tes,ten',
  currency: 'eur,euro,chf,dollar,usd,franken',
  am: 'uhr morgens,uhr fruh',
  pm: 'uhr abends,uhr nachmittags',
  oclock: 'uhr',
  from: 'aus,von,in',
}

const values: Locale['words'] = {
  coming: 'nachsten,nachster,kommenden,naechsten',
  gone: 'letzten,letzter,vergangenen,letzte',
  earlierThan: 'vor',
  laterThan: 'nach',
  below: 'unter,weniger als',
  above: 'uber,ueber,mehr als',
  atMost: 'bis,bis zu,hochstens,maximal',
  atLeast: 'mindestens,ab',
  roughly: 'etwa,ungefahr,circa,ca,rund,um die,gegen',
  between: 'zwischen',
  endingIn: 'endet auf,endet mit,endung,mit der endung',
}

const times: Locale['words'] = {
  atTime: 'um',
  noon: 'mittag,mittags',
  halfTo: 'halb',
  quarterPast: 'viertel nach',
  quarterTo: 'viertel vor',
  morning: 'morgens,am morgen,vormittag,vormittags,fruh',
  afternoon: 'nachmittag,nachmittags',
  evening: 'abend,abends,nach der arbeit',
  weekend: 'wochenende',
}

const steering: Locale['words'] = {
  also: 'auch,ausserdem,dazu',
  tick: 'erganze',
  untick: 'entferne,streiche',
  only: 'nur,bloss',
  instead: 'stattdessen',
  meant: 'meinte,gemeint',
  nextPage: 'mehr,weiter,weitere,nachste,nachste seite,mehr anzeigen,zeig mehr',
  goBack: 'zuruck,zurueck,vorherige,vorherige seite,vorherige frage,geh zuruck',
  showAll: 'alle anzeigen,zeig alle,alles anzeigen,ganze liste',
  submit: 'das wars,das ist alles',
}

const series: Locale['words'] = {
  numbers: phrases(
    'eins, zwei|zwo, drei, vier, funf|fuenf, sechs, sieben, acht, neun, zehn, elf, zwolf|zwoelf, dreizehn, vierzehn',
    'funfzehn',
  ),
  tens: 'zwanzig,dreissig,vierzig,funfzig,sechzig,siebzig,achtzig,neunzig',
  scales: ',hundert,tausend|k,,,million|millionen|mio',
  ordinals: phrases(
    'erste|erster|erstes|ersten|erstem, zweite|zweiter|zweites|zweiten|zweitem',
    'dritte|dritter|drittes|dritten|drittem, vierte|vierter|viertes|vierten|viertem',
    'funfte|funfter|funftes|funften|fuenfte|fuenften, sechste|sechster|sechstes|sechsten',
    'siebte|siebter|siebtes|siebten, achte|achter|achtes|achten, neunte|neunter|neuntes|neunten',
    'zehnte|zehnter|zehntes|zehnten',
  ),
  months: phrases(
    'januar|jan, februar|feb, marz|maerz, april|apr, mai, juni, juli, august|aug, september|sep|sept, oktober|okt',
    'november|nov, dezember|dez',
  ),
  forms: 'und|&,ja|jo|jep|jup,nein|nee,€|eur|euro,chf|franken,%|prozent,abbrechen|abbruch,$|dollar',
  endings: 'en|,e|,ss|ss,s|',
  orderEndings: 'en|ern|eln,e,er,ere,',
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
