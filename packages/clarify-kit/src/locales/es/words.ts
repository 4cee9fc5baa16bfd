import { phrases } from '../phrases'
import type { Locale } from '../types'

const grammar: Locale['words'] = {
  filler: phrases(
    'me, mi, te, tu, nos, se, le, les, usted, ser, sea, seria, voy, vamos, puedo, puede, aqui, ahi, ahora, solo',
    'muy, tambien, cosa, algo, llama, llamado, llamada, llamo, pone, dice, mismo, misma, horas, h, senor, senora',
    'sr, sra, mejor dicho, simplemente, directamente, sin duda, la verdad, sinceramente, pues nada, nomas, obvio',
    'definitivamente, esta vez, mas bien, hoy mismo',
  ),
  preposition: 'a,de,en,con,por,para,desde,hasta,como,hacia',
  article: phrases(
    'el, la, los, las, lo, un, una, unos, unas, al, del, este, esta, ese, esa, estos, estas, esos, esas, es el',
    'es la, era el, era la, a la, a las',
  ),
  possessive: 'mi,mis,nuestro,nuestra',
  pronoun: 'eso,esto,ese,esa,este,esos,esas,estos,estas,su,sus,ellos,ellas',
  plural: 'estos,estas,esos,esas,ellos,ellas,cada uno,cada una',
  subject: 'ella,ellos,ellas,nadie',
  speaker: 'yo,nosotros,nosotras',
  one: 'uno,el de,la de,el del,la del,los de,las de,el que,la que,lo de,ese,esa',
  item: 'opcion,resultado,elemento,letra,propuesta,enfoque',
  numberSign: 'numero,num,nro',
  list: 'opciones,resultados,elementos,la lista,esta lista,la pregunta',
  and: 'y,e',
  or: 'o,ni',
  then: 'entonces,luego,despues',
  concludes: 'asi que',
  but: 'pero,sino,aunque',
  reason: 'porque,que,ya que,pq,xq,aunque,para que,puesto que,asi,por si,por si acaso,dado que',
  condition: phrases(
    'si es que, en caso de, si, siempre que, siempre y cuando, salvo que, a menos que, a no ser que, con tal de que',
    'mientras no',
  ),
  wh: 'quien,quienes,donde,cuando,por que,para que,cuanto,cuanta,cuantos,cuantas',
  which: 'que,cual,cuales',
  manner: 'como',
  auxiliary: 'es,son,era,fue,esta,estan,estaba,ha,han,tiene,tienen,hay,incluye,puedo,se puede',
  modal: 'seria,estaria',
  copula: 'suena,parece',
  state: 'tengo,tenemos,estoy,estamos,soy,hay,llevo,vivo,sigue',
  past: 'fue,era,eran,estaba,estuve,tuve,tenia,hubo,ya,ayer,hace,he,ha,han,hemos,dijo,la ultima vez,la otra vez',
}

const choosing: Locale['words'] = {
  choose: phrases(
    'me gusta, me interesa, uso, prueba, cambia a, cambia al, que tal, busco, buscaba, digo, dije, tira por',
    'vamos a por, voy a por, tiro por, tiramos con, me apunto a, apuntame a, apuntame al, sigue con, seguimos con',
    'probemos, me llevo, quedate con, elegi, me viene mejor, me conviene, me apetece, me late, me tinca, me provoca',
    'probar, probar con, probemos con, me inclino por, escogeria, elegiria, elegimos, me voy por, me voy con',
    'vamos por, apuntame, cambialo a, cambio a',
  ),
  picks: phrases(
    'elijo, elige, escojo, escoge, selecciona, vamos con, voy con, me refiero, me referia, quise decir',
    'queria decir, opto por, haz, hagamos, adelante con',
  ),
  prefers: phrases(
    'prefiero, me quedo con, quedo con, me gustaria, usa, usar, usemos, pon, que sea, que sean, preferiria, mejor',
    'me decanto por, aplica, nos quedamos con, quedemos con, dejalo en, dejala en, preferimos',
  ),
  wants: 'quiero,quisiera,queria,necesito,dame,ponme,tomo,cojo',
  open: 'abre,abrir,abreme,abrelo,abrela,muestra,muestrame,mostrar,ensename,ver,ve a,ve al,ir a',
  takeUp: 'reserva,reservar,reservame,comprar,compro,pedir,pido,contratar,alquilar,leer,escuchar',
  examine: 'revisa,mira,busca,buscar,comprueba',
  place: phrases(
    'pon, ponlo, ponla, manda, mandalo, mandala, mandamelo, envia, envialo, enviala, guardalo, guardala, asigna',
    'asignalo, asignaselo, hazlo, cargalo, pago, pagar, pasame',
  ),
  wish: 'vamos a,voy a,quiero que',
  points: 'me refiero,me referia,quise decir,queria decir,hablo de',
  praise: phrases(
    'perfecta, ideal, va bien, correcto, correcta, suficiente, buena, bueno, lo mejor, fenomenal, de sobra, chevere',
    'barbaro, guay, de lujo',
  ),
  approves: 'bien,genial,perfecto,estupendo,excelente,esta bien',
  suits: phrases(
    'me va, me viene, me sirve, sirve, me vale, funciona, me encaja, encaja, me cuadra, basta con, me gusta mas',
    'me parece bien, me queda bien, me viene bien, me queda mejor',
  ),
  correction: 'en realidad,mejor,mejor dicho,digo,perdon,perdona,quise decir,queria decir,me referia,pensandolo bien',
  retracts: 'espera,uy,ups',
  hedge: phrases(
    'quiza, quizas, tal vez, a lo mejor, igual, creo, creo que, supongo, supongo que, diria, diria que',
    'probablemente, puede que, me parece que, creo que si',
  ),
  hearsay: 'oido,dicen,dijeron',
  later: 'todavia no,aun no,mas adelante,otro dia',
  scorn: 'jaja,jajaja,vaya,si claro',
  relative: 'antes de,despues de,debajo de,encima de,al lado de,parecido a,mas de,menos de',
  over: 'antes que,mejor que,mas que',
  favours: 'prefiero,preferiria',
  too: 'demasiado',
  recommended: 'recomendado,recomendada,tu recomendacion,que recomiendas tu',
  defers: 'tu decides,tu eliges,decide tu,elige tu,lo que tu veas',
}

const answering: Locale['words'] = {
  polite: phrases(
    'por favor, porfa, porfavor, porfi, xfa, mil gracias, adios, perdon, perdona, disculpa, lo siento, vale, ok',
    'okay, bueno, pues, venga, oye, ah, oh, si puedes, si es posible, por ahora, eso es todo, por fa',
    'no hay problema, sin problema, porfis, plis, buenas, buenos dias, buenas tardes, che, orale',
    'si eres tan amable, si no es molestia, si se puede, x mi, y listo, a ver que tal, muy amable, ya po',
  ),
  greets: 'hola,gracias,muchas gracias',
  request: 'puedes,podrias,puede usted,podria,me puedes,me podrias',
  pause: 'mm,hm,hmm,eh,em,uf,a ver,espera,esperate',
  undecided: phrases(
    'espera que, a ver que, no se, nose, no lo se, ni idea, no tengo idea, no tengo ni idea, no estoy seguro, no estoy segura',
    'no lo tengo claro, no me acuerdo, no recuerdo, no sabria, depende, un segundo, un momento, un momentito',
    'un minuto, dejame pensar, dejame pensarlo, dejame ver, pensando, buena pregunta, no me decido, estoy dudando',
    'pensarlo, lo pienso, me lo pienso, dame un segundo, que dificil',
  ),
  yes: phrases(
    'si, sip, claro, claro que si, por supuesto, desde luego, exacto, exactamente, efectivamente, correcto, vale',
    'ok, okay, dale, venga, de acuerdo, eso es, asi es, eso mismo, ese mismo, esa misma, justo, adelante, hazlo',
    'confirmo, afirmativo, aja, creo que si, acepto, no hay problema, sin problema, procede, sigue adelante',
    'confirmado, sii, confirmas, confirma',
  ),
  no: 'no,nop,nope,que va,para nada,negativo,ni hablar,creo que no,mejor no,ahora no,claro que no,por supuesto que no',
  negation: phrases(
    'no, ni, nunca, jamas, tampoco, ninguno, ninguna, ningun, mal, incorrecto, incorrecta, equivocado, equivocada',
    'odio, evita, ignora, olvida, descarta, para nada, ni hablar, ni loco, ni loca, ni de broma, de ninguna manera',
    'en absoluto, ni de cona, fatal, horrible, harto, harta, paso de, paso del, claro que no, por supuesto que no',
  ),
  trouble: 'problema,problemas,queja',
  except: 'excepto,salvo,menos,sin,en vez de,en vez del,en lugar de,en lugar del,aparte de,nada de',
  none: phrases(
    'ninguno, ninguna, ningun, nada, otra cosa, algo mas, otros, otras, alternativas, no esta, no aparece, no sale',
    'ni uno ni otro, ni una ni otra',
  ),
  listed: 'aqui,ahi',
  other: 'otro,otra,diferente,distinto,distinta',
  more: 'mas',
  stop: 'parar,detente,basta,salir,stop,detener',
  cancels: 'cancelar,cancela,cancelo,cancelala,cancelalo',
  abandon: 'deja,dejemos,olvida,cierra',
  whole: 'entero,entera',
  exit: phrases(
    'olvidalo, olvidate, dejalo, dejemoslo, no importa, empezar de nuevo, empecemos de nuevo, volver a empezar',
    'me rindo, ya no hace falta, lo dejo, lo dejamos, cancela todo',
  ),
  farewell: 'adios,gracias igualmente,hasta luego,no hace falta',
  noLonger: 'ya no,al final',
  stay: 'seguir,seguir eligiendo,sigamos,continuar,sigue,continua',
  back: 'volver a,vuelve a,volvamos a,regresar a,regresa a',
  shift: 'por cierto,otra cosa mariposa,cambiando de tema,otro tema',
}

const asking: Locale['words'] = {
  inquiry: phrases(
    'dime, cuentame, explica, explicame, describe, aclara, informacion, info, detalles, saber, pregunta, preguntar',
    'duda, significa',
  ),
  about: 'sobre,acerca de,cuentame mas',
  compare: 'diferencia,diferencias,diferencian,distinguen,compara,comparar,recomiendas',
  member: 'en la lista,en las opciones,entre las opciones,una de las opciones,una opcion',
  exists: 'hay,existe,tienes,incluye',
  count: 'cuantos,cuantas',
  recall: 'recuerdame,repite,repiteme,otra vez,de nuevo,era,eran,habia',
  opened: 'abriste,has abierto,acabas de abrir,se abrio',
  error: 'salio mal,ha salido mal,el error,que error,fallo,ha fallado',
}

const otherThings: Locale['words'] = {
  action: phrases(
    'renombra, renombrar, cambia el nombre, cambiale el nombre, archiva, archivar, cierra, cerrar, oculta, ocultar',
    'edita, editar, duplica, duplicar, copia, copiar, mueve, mover, exporta, exportar, imprime, imprimir, descarga',
    'descargar, comparte, compartir, silencia, actualiza, actualizar, traduce, resume, crea, crear, anade, anadir',
    'agrega, cambia, cambiar, invita, programa, escribe',
  ),
  command: phrases(
    'abre, abrir, muestra, muestrame, ensename, llama a, envia, enviar, enviale, manda, mandale, haz, pon, activa',
    'recuerdame, ayudame, reserva, paga, apunta',
  ),
  everyday: phrases(
    'hoy, manana, ayer, tarde, noche, dia, semana, mes, ano, hora, vez, lunes, martes, miercoles, jueves, viernes',
    'sabado, domingo, proximo, proxima, pasado, pasada, antes, casa, trabajo, nuevo, nueva',
  ),
  broad: 'ajustes,configuracion,ayuda,perfil',
}

const stakes: Locale['words'] = {
  destroys: phrases(
    'borrar, eliminar, quitar, suprimir, destruir, descartar, vaciar, anular, revocar, desactivar, desinstalar',
    'bloquear, reiniciar, restablecer, sobrescribir|sobreescribir, formatear, expulsar, dar de baja, darme de baja',
  ),
  commits: 'comprar,cobrar,transferir|transfiere,reembolsar,donar,renovar|renueva,vender,retirar,ejecutar,pagar',
  sends: 'enviar,mandar,publicar|publique,desplegar|despliega,compartir,invitar',
  grants: 'permitir,autorizar,aprobar|aprueba,aceptar,conceder',
  denies: 'denegar|deniega,rechazar,bloquear',
  keeps: 'conservar,mantener|manten|mantenla|mantenlo|mantenga,dejar,volver|vuelve',
  lasting: phrases(
    'siempre, no volver a preguntar, no vuelvas a preguntar, no me vuelvas a preguntar, no preguntes mas',
    'no me preguntes mas',
  ),
  forever: 'para siempre,permanentemente',
  awhile: 'sesion,esta conversacion,este chat',
  once: 'una vez,esta vez,por esta vez,una sola vez,por ahora',
  indirect: 'puedo,podria',
  emphasis: 'ahora,ya mismo,ahora mismo,entonces,nomas,simplemente,directamente,sin duda',
}

const places: Locale['words'] = {
  top: 'arriba,de arriba,el de arriba,la de arriba',
  middle: 'medio,enmedio,centro',
  last: 'ultimo,ultima,abajo,de abajo,final',
  penultimate: 'penultimo,penultima,anteultimo,anteultima',
  earliest:
    'mas temprano,mas temprana,mas pronto,mas antiguo,mas antigua,mas viejo,mas vieja,cuanto antes,lo antes posible',
  latest: 'mas tarde',
  recent: 'mas reciente,mas nuevo,mas nueva',
  cheapest: 'mas barato,mas barata,mas economico,mas economica',
  dearest: 'mas caro,mas cara',
  all: 'todo,todos,todas',
  both: 'ambos,ambas,los dos,las dos',
  remainder: 'el resto,los demas,las demas',
  any: 'cualquiera,cualquier,da igual,me da igual,el que sea,la que sea',
  through: 'a,al,hasta',
  ordinalSuffix: 'o,a,er,ro,ra,do,da,to,ta,°',
  currency: 'eur,euros,pesos,dolares,usd',
  am: 'am,a m,de la manana',
  pm: 'pm,p m,de la tarde,de la noche',
  oclock: 'en punto',
  from: 'de,desde,en',
}

const values: Locale['words'] = {
  coming: 'proximo,proxima',
  gone: 'pasado,pasada,ultimo,ultima',
  earlierThan: 'antes de,antes del,anterior a,antes de las',
  laterThan: 'despues de,despues del,posterior a,despues de las',
  below: 'menos de,por debajo de',
  above: 'mas de,por encima de',
  atMost: 'hasta,como mucho,como maximo,o menos',
  atLeast: 'al menos,como minimo,o mas,a partir de las',
  roughly: 'unos,unas,alrededor de,cerca de,aproximadamente,sobre las',
  between: 'entre,entre las',
  endingIn: 'termina en,que termina en,acaba en,que acaba en,terminado en,terminada en,acabado en',
}

const times: Locale['words'] = {
  atTime: 'a las,a la,las',
  noon: 'mediodia',
  halfPast: 'y media',
  quarterPast: 'y cuarto',
  quarterTo: 'menos cuarto',
  morning: 'la manana,de la manana,temprano,primera hora',
  afternoon: 'tarde,de la tarde,esta tarde',
  evening: 'tarde,de la tarde,esta tarde,noche,de la noche,esta noche',
  thisDay: 'esta tarde,esta noche',
  weekend: 'fin de semana,finde',
}

const steering: Locale['words'] = {
  also: 'tambien,ademas',
  tick: 'anade,agrega,marca',
  untick: 'quita,desmarca',
  only: 'solo,solamente',
  instead: 'en su lugar',
  meant: 'quise decir,queria decir,me referia',
  nextPage: 'mas,siguiente,pagina siguiente,siguiente pagina,mostrar mas,muestra mas,ver mas',
  goBack: 'atras,volver,vuelve,anterior,pagina anterior,pregunta anterior,volver atras',
  showAll: 'mostrar todo,mostrar todas,mostrar todos,ver todo,ver todas,ver todos,muestra todo',
  submit: 'eso es todo,ya esta,nada mas',
}

const series: Locale['words'] = {
  numbers: 'uno,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,once,doce,trece,catorce,quince',
  tens: 'veinte,treinta,cuarenta,cincuenta,sesenta,setenta,ochenta,noventa',
  scales: ',cien,mil|k,,,millon|millones',
  ordinals: phrases(
    'primero|primera|primer|primeros|primeras, segundo|segunda, tercero|tercera|tercer, cuarto|cuarta',
    'quinto|quinta, sexto|sexta, septimo|septima, octavo|octava, noveno|novena, decimo|decima',
  ),
  months: phrases(
    'enero|ene, febrero|feb, marzo, abril|abr, mayo, junio|jun, julio|jul, agosto|ago, septiembre|sept|sep',
    'octubre|oct, noviembre|nov, diciembre|dic',
  ),
  forms: phrases(
    'y|&, no|nop, €|eur|euro|euros, cancelar|cancela|cancelo|cancelala|cancelalo, detener|detente, si|sip|sii',
    '$|dolar|dolares|pesos',
  ),
  endings: 'nes|n,ne|n,les|l,le|l,res|r,re|r,des|d,de|d,ces|z,s|',
  verbEndings: 'ando,iendo',
  orderEndings: phrases(
    'ar|er|ir, a, e, o, en, alo, ala, alos, alas, ale, elo, ela, elos, elas, ele, enlo, enla, arlo, arla, arlos',
    'arlas, erlo, erla, irlo, irla, aselo',
  ),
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
