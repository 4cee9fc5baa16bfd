import { phrases } from '../phrases'
import type { FormWords } from '../types'

export const formWords: FormWords = {
  skip: phrases(
    'omitir, omite, omitela, saltar, salta, saltala, saltate, saltatela, paso, siguiente, en blanco',
    'dejar en blanco, dejala en blanco, dejalo en blanco, no aplica, me da igual, sin preferencia',
  ),
  tell: 'responder,contestar,decir,decirlo,respuesta',
  send: 'enviar,envia,envialo,envialas,mandar,manda,mandalo,listo,todo,sin cambios',
  change: phrases(
    'cambia, cambiar, cambialo, cambiala, pon, poner, ponle, corrige, corregir, vuelve, volver, deberia ser',
    'me equivoque, error, errata',
  ),
  remove: 'quita,quitar,fuera,sin',
  keep: 'igual,mismo,misma,dejalo,dejala,mantener,manten',
  question: 'pregunta,p,respuesta',
  previous: 'anterior,deshacer,deshaz,ultima pregunta,ultima respuesta',
  default: 'predeterminada,predeterminado,por defecto',
  talk: phrases(
    'hablar, hablemos, discutir, antes de elegir, antes de responder, no entiendo, preguntar, preguntarle',
    'consultar, consultarlo, pensarlo',
  ),
  again: 'he dicho,ya dije,te dije',
  alters: 'docena,media,medio,par,menos',
  with: 'con,sin',
}
