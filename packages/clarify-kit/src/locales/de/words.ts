import type { Locale } from '../types'

export const words: Locale['words'] = {
  filler:
    'ich,mir,mich,du,dir,wir,uns,sie,er,man,ist,sind,war,waren,bin,sein,habe,hab,hat,haben,hast,wird,werde,kann,soll,sollte,wurde,ware,hier,da,jetzt,nur,mal,einfach,sehr,auch,schon,noch,halt,eben,denn,gerade,ganz,wirklich,etwas,namens,heisst,uhr,davon,gibt,steht,dass,herr,herrn,frau',
  preposition: 'zu,zum,zur,von,vom,in,im,ins,an,am,auf,fur,fuer,mit,bei,aus,als,nach,um,unter,bis',
  article:
    'der,die,das,den,dem,des,ein,eine,einen,einem,einer,dieser,diese,dieses,diesen,mein,meine,meinen,meinem,meiner,unser,unsere',
  polite:
    'bitte,danke,dankeschon,danke schon,vielen dank,hallo,hi,hey,tschuss,sorry,entschuldigung,ok,okay,also,ach,ah,oh,na,gern,gerne,kannst du,konntest du,koenntest du,konnen sie,konnten sie,wurdest du,kann ich,wenn moglich,das wars,kein problem',
  pronoun: 'es,das,dies,diese,dieser,dieses,deren,dessen',
  one: 'die mit,der mit,das mit,den mit,die von,der von,das von,den von,die vom,der vom,das vom,den vom,die aus,das aus,den aus,die da,das da,den da',
  item: 'option,eintrag,ergebnis,punkt,moglichkeit,variante,buchstabe',
  numberSign: 'nummer,nr,#',
  list: 'optionen,eintrage,ergebnisse,moglichkeiten,auswahl,die liste,der liste,zur liste,die frage',
  and: 'und,&,sowie',
  or: 'oder',
  then: 'dann,danach,weil',
  but: 'aber,sondern,jedoch',
  choose:
    'will,mochte,moechte,hatte,haette,brauche,brauch,nehme,nehm,nimm,nehmen,wahle,wahl,waehle,auswahlen,bevorzuge,mag,lieber,nutze,nutzen,benutze,verwende,verwenden,offne,oeffne,offnen,oeffnen,zeig,zeige,zeigen,anzeigen,sehen,gib,geh,gehe,wechsle,wechsel,lass uns,machen wir,wie ware es mit,wie wars mit,suche,ich meine,ich mein,meinte,gemeint',
  open: 'offne,oeffne,offnen,oeffnen,zeig,zeige,zeigen,anzeigen,geh,gehe',
  points: 'ich meine,ich mein,meinte,gemeint',
  praise:
    'gut,super,prima,toll,perfekt,klasse,ideal,passt,klingt,besser,am besten,reicht,richtig,korrekt,in ordnung,ist es',
  correction: 'doch,eigentlich,lieber,warte,moment,ups,sorry,stattdessen,ich meine,meinte',
  hedge: 'vielleicht,vllt,wohl,eher,wahrscheinlich,vermutlich,eventuell,glaube,glaub,denke,schatze,wenn,falls',
  hearsay: 'gehort,angeblich',
  pause:
    'hm,hmm,mm,ah,ahm,aehm,oh,ohm,puh,tja,keine ahnung,kein plan,ka,weiss nicht,weiss ich nicht,weiss es nicht,weiss noch nicht,weiss nicht genau,nicht sicher,nicht ganz sicher,unsicher,schwer zu sagen,gute frage,kommt drauf an,moment,einen moment,augenblick,sekunde,eine sekunde,warte,uberlegen,ueberlegen,uberlege,nachdenken,lass mich,kurz,mal sehen',
  yes: 'ja,jo,jep,jup,jap,jawohl,klar,alles klar,genau,stimmt,richtig,korrekt,sicher,naturlich,selbstverstandlich,exakt,ok,okay,gern,gerne,einverstanden,auf jeden fall,mach das,leg los,bestatigt,👍,👌,✅',
  no: 'nein,nee,ne,no,nope,auf keinen fall,weiter auswahlen,👎',
  negation:
    'nicht,nich,nie,niemals,kein,keine,keinen,keiner,keins,keines,keinesfalls,weder,falsch,falsche,falscher,falsches,hasse,vermeide,ignoriere,vergiss,ist zu,sind zu,schlecht',
  except: 'ausser,ohne,statt,anstatt,anstelle,abgesehen von',
  none: 'keins,keines,keiner,keine davon,keinen davon,keine von,keinen von,keine der,nichts,nix,weder,was anderes,etwas anderes,sonst,alternativen,nicht dabei',
  other: 'andere,anderer,anderes,anderen',
  more: 'mehr,weitere',
  stop: 'abbrechen,abbruch,stopp,stop,beenden,aufhoren',
  exit: 'vergiss es,vergiss das,lass es,lass gut sein,lass mal,hat sich erledigt,schon gut,von vorn,von vorne,neu anfangen,von vorn anfangen,von vorne anfangen,brich ab,brich das ab',
  back: 'zuruck,zurueck',
  wh: 'was,welche,welcher,welches,welchen,wer,wem,wen,wo,wann,warum,wieso,wie,wofur,worum,worin,wieviel',
  which: 'was,welche,welcher,welches,welchen',
  auxiliary: 'ist,sind,war,waren,hat,haben,hast,wird,wurde,kann,gibt,enthalt,kostet',
  modal: 'ware,konnte,sollte',
  inquiry:
    'sag,erzahl,erzahle,erklar,erklare,erklaren,beschreib,beschreibe,info,infos,informationen,details,wissen,frage,fragen,ob,bedeutet',
  about: 'uber,ueber,mehr uber',
  compare: 'unterschied,unterschiede,unterscheiden,unterscheidet,vergleich,vergleiche,empfiehlst',
  action:
    'losch,losche,loschen,loesch,loesche,loeschen,entferne,entfern,entfernen,benenne,benenn,umbenennen,archiviere,archivieren,schliesse,schliess,schliessen,ausblenden,deaktiviere,deaktivieren,bearbeite,bearbeiten,dupliziere,kopiere,kopieren,verschiebe,verschieb,verschieben,exportiere,exportieren,drucke,druck,drucken,herunterladen,teile,teilen,sperre,sperren,zurucksetzen,aktualisiere,aktualisieren,leere,leeren,storniere,stornieren,kundige,kundigen,ubersetze,andern,aendern',
  command:
    'offne,oeffne,zeig,zeige,such,finde,erstelle,erstell,leg,lege,fuge,ruf,rufe,schick,schicke,sende,schreib,schreibe,mach,stell,stelle,setz,starte,erinnere,hilf,prufe,buche,bestelle,plane,lade',
  everyday:
    'heute,morgen,gestern,abend,nacht,tag,woche,wochenende,monat,jahr,zeit,montag,dienstag,mittwoch,donnerstag,freitag,samstag,sonntag,nachste,nachsten,spater,vorher,hause,arbeit,neu,neue,neuen',
  broad: 'einstellungen,hilfe,profil',
  top: 'oben,obere,oberen,oberste,obersten,erstere,ersteres',
  middle: 'mitte,mittlere,mittleren',
  last: 'letzte,letzter,letztes,letzten,letztere,letzteres,unten,untere,unteren,unterste,untersten',
  penultimate: 'vorletzte,vorletzter,vorletztes,vorletzten',
  earliest: 'fruheste,fruhesten,frueheste,fruehesten,fruhere,alteste,altesten,aelteste,altere',
  latest: 'spateste,spatesten,spaeteste,spatere,neueste,neuesten,neuste,neusten,neuere,aktuellste',
  cheapest: 'billigste,billigsten,gunstigste,gunstigsten,guenstigste,guenstigsten,gunstigere',
  dearest: 'teuerste,teuersten',
  all: 'alle,alles,beide,beides,beiden',
  both: 'beide,beides,beiden',
  any: 'egal,irgendeine,irgendeins,irgendeinen',
  ordinalSuffix: 'te,ter,tes,ten',
  am: 'uhr morgens,uhr fruh',
  pm: 'uhr abends,uhr nachmittags',
  currency: 'eur,euro,chf',
  from: 'aus,von,in',
  member: 'in der liste,auf der liste,dabei,eine option,unter den optionen,zur auswahl',
  exists: 'gibt es,gibts,hast du,enthalt',
  count: 'wie viele,wieviele',
  recall: 'nochmal,noch mal,wiederhole,wiederhol,war,waren',
  opened: 'geoffnet,geoeffnet,aufgemacht',
  error: 'schiefgelaufen,schief gelaufen,schiefgegangen,der fehler,welcher fehler,fehlgeschlagen',
  numbers: 'eins,zwei|zwo,drei,vier,funf|fuenf,sechs,sieben,acht,neun,zehn,elf,zwolf|zwoelf',
  ordinals:
    'erste|erster|erstes|ersten|erstem,zweite|zweiter|zweites|zweiten|zweitem,dritte|dritter|drittes|dritten|drittem,vierte|vierter|viertes|vierten|viertem,funfte|funfter|funftes|funften|fuenfte|fuenften,sechste|sechster|sechstes|sechsten,siebte|siebter|siebtes|siebten,achte|achter|achtes|achten,neunte|neunter|neuntes|neunten,zehnte|zehnter|zehntes|zehnten',
  months:
    'januar|jan,februar|feb,marz|maerz,april|apr,mai,juni,juli,august|aug,september|sep|sept,oktober|okt,november|nov,dezember|dez',
  forms: 'und|&,ja|jo|jep|jup,nein|nee',
  endings: 'en|,e|,ss|ss,s|',
}
