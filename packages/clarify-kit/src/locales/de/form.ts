import { phrases } from '../phrases'
import type { FormWords } from '../types'

export const formWords: FormWords = {
  skip: phrases(
    'uberspringen, ueberspringen, uberspring, uberspringe, auslassen, skip, passe, weiter, nachste, leer lassen',
    'lass leer, keine angabe, egal, trifft nicht zu',
  ),
  tell: 'antworten,beantworten,sagen,antwort,angeben',
  send: 'senden,sende,absenden,abschicken,schick ab,schick,fertig,alles,keine anderung',
  change: phrases(
    'andere, andern, aendere, aendern, wechsle, wechseln, mach, setz, setze, korrigiere, korrigieren, zuruck zu',
    'zuruck zur, zuruck zum, sollte, doch, vertippt, verklickt, vertan, tippfehler',
  ),
  remove: 'weg,raus,ohne,streich,streiche',
  keep: 'behalten,gleich,lassen,lass,unverandert',
  question: 'frage,f,antwort',
  previous: 'vorherige,vorherigen,vorige,vorigen,ruckgangig,letzte frage,letzten frage,letzte antwort',
  default: 'standard,vorgabe,voreinstellung',
  talk: 'besprechen,reden,diskutieren,bevor ich,verstehe nicht,nachfragen,erst fragen,klaren,uberlegen,nachschauen',
  again: 'wie gesagt,ich sagte,sagte doch',
  alters: 'dutzend,halb,halbe,paar,minus',
  with: 'mit,ohne',
}
