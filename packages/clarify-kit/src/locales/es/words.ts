import type { Locale } from '../types'

export const words: Locale['words'] = {
  filler:
    'yo,me,mi,te,tu,nos,se,le,les,usted,es,son,era,eran,fue,esta,estan,estaba,ser,sea,seria,he,ha,han,has,hay,tiene,tienen,tengo,voy,vamos,puedo,puede,aqui,ahi,ahora,ya,solo,muy,tambien,cosa,algo,llama,llamado,llamada,llamo,pone,dice,mismo,misma,horas,h,senor,senora,sr,sra',
  preposition: 'a,de,en,con,por,para,desde,hasta,como,hacia',
  article:
    'el,la,los,las,lo,un,una,unos,unas,al,del,este,esta,ese,esa,estos,estas,esos,esas,mi,mis,nuestro,nuestra,es el,es la,era el,era la,a la,a las',
  polite:
    'por favor,porfa,porfavor,porfi,xfa,gracias,muchas gracias,mil gracias,hola,adios,perdon,perdona,disculpa,lo siento,vale,ok,okay,bueno,pues,venga,oye,ah,oh,jaja,puedes,podrias,puede usted,podria,me puedes,me podrias,si puedes,si es posible,por ahora,eso es todo,por fa',
  pronoun: 'eso,esto,ese,esa,este,esos,esas,estos,estas,su,sus,ellos,ellas',
  one: 'el de,la de,el del,la del,los de,las de,el que,la que,lo de,ese,esa',
  item: 'opcion,resultado,elemento,letra',
  numberSign: 'numero,num,nro,#',
  list: 'opciones,resultados,elementos,la lista,esta lista,la pregunta',
  and: 'y,&',
  or: 'o,ni',
  then: 'entonces,luego,porque,asi que,despues',
  but: 'pero,sino,aunque',
  choose:
    'quiero,quisiera,queria,necesito,prefiero,elijo,elige,escojo,escoge,selecciona,me quedo con,quedo con,me gusta,me gustaria,me interesa,usa,usar,usemos,uso,prueba,abre,abrir,abreme,abrelo,abrela,muestra,muestrame,mostrar,ensename,ver,dame,pon,ponme,ve a,ve al,ir a,vamos con,voy con,cambia a,cambia al,que tal,que sea,busco,buscaba,digo,dije,me refiero,me referia,quise decir,queria decir,mejor,tira por,cojo,tomo',
  open: 'abre,abrir,abreme,abrelo,abrela,muestra,muestrame,mostrar,ensename,ver,ve a,ve al,ir a',
  points: 'me refiero,me referia,quise decir,queria decir,hablo de',
  praise:
    'bien,genial,perfecto,perfecta,estupendo,excelente,ideal,me va,me viene,me sirve,sirve,me vale,esta bien,va bien,funciona,correcto,correcta,suficiente',
  correction:
    'en realidad,mejor,mejor dicho,digo,espera,perdon,perdona,uy,ups,quise decir,queria decir,me referia,pensandolo bien',
  hedge:
    'quiza,quizas,tal vez,a lo mejor,igual,creo,creo que,supongo,supongo que,diria,diria que,probablemente,puede que,me parece que,siempre que',
  hearsay: 'oido,dicen,dijeron',
  pause:
    'mm,hm,hmm,eh,em,uf,a ver,no se,nose,no lo se,ni idea,no tengo idea,no tengo ni idea,no estoy seguro,no estoy segura,no lo tengo claro,no me acuerdo,no recuerdo,no sabria,depende,espera,esperate,un segundo,un momento,un momentito,un minuto,dejame pensar,dejame pensarlo,dejame ver,pensando,buena pregunta',
  yes: 'si,sip,claro,claro que si,por supuesto,desde luego,exacto,exactamente,efectivamente,correcto,vale,ok,okay,dale,venga,de acuerdo,eso es,asi es,eso mismo,ese mismo,esa misma,justo,adelante,hazlo,confirmo,afirmativo,aja,creo que si,👍,👌,✅',
  no: 'no,nop,nope,que va,para nada,negativo,ni hablar,creo que no,👎',
  negation:
    'no,ni,nunca,jamas,tampoco,ninguno,ninguna,ningun,mal,incorrecto,incorrecta,equivocado,equivocada,odio,evita,ignora,olvida,descarta,demasiado',
  except: 'excepto,salvo,menos,sin,en vez de,en vez del,en lugar de,en lugar del,aparte de,nada de',
  none: 'ninguno,ninguna,ningun,nada,otra cosa,algo mas,otros,otras,alternativas,no esta,no aparece,no sale,ni uno ni otro,ni una ni otra',
  other: 'otro,otra,diferente,distinto,distinta',
  more: 'mas',
  stop: 'cancelar,cancela,cancelo,parar,detente,basta,salir,stop',
  exit: 'olvidalo,olvidate,dejalo,dejemoslo,no importa,empezar de nuevo,empecemos de nuevo,volver a empezar,cancelalo,me rindo,ya no hace falta',
  stay: 'seguir,seguir eligiendo,sigamos,continuar',
  possessive: 'mi,mis,nuestro,nuestra',
  relative: 'antes de,despues de,debajo de,encima de,al lado de,parecido a,mas de,menos de',
  back: 'volver a,vuelve a,volvamos a,regresar a,regresa a',
  wh: 'que,cual,cuales,quien,quienes,donde,cuando,por que,para que,como,cuanto,cuanta,cuantos,cuantas',
  which: 'que,cual,cuales',
  auxiliary: 'es,son,era,fue,esta,estan,estaba,ha,han,tiene,tienen,hay,incluye,puedo,se puede',
  copula: 'suena,parece',
  modal: 'seria,estaria,iria',
  inquiry:
    'dime,cuentame,explica,explicame,describe,aclara,informacion,info,detalles,saber,pregunta,preguntar,duda,significa',
  about: 'sobre,acerca de,cuentame mas',
  compare: 'diferencia,diferencias,diferencian,distinguen,compara,comparar,recomiendas',
  action:
    'borra,borrar,borralo,borrala,borrame,elimina,eliminar,eliminalo,eliminala,quita,quitar,quitalo,renombra,renombrar,cambia el nombre,cambiale el nombre,archiva,archivar,cierra,cerrar,oculta,ocultar,desactiva,desactivar,edita,editar,duplica,duplicar,copia,copiar,mueve,mover,exporta,exportar,imprime,imprimir,descarga,descargar,comparte,compartir,bloquea,bloquear,silencia,reinicia,reiniciar,actualiza,actualizar,vacia,anula,anular,traduce,resume,crea,crear,anade,anadir,agrega,cambia,cambiar,invita,programa,escribe',
  command:
    'abre,abrir,muestra,muestrame,ensename,busca,buscar,llama a,envia,enviar,enviale,manda,mandale,haz,pon,activa,recuerdame,ayudame,revisa,reserva,paga,apunta',
  everyday:
    'hoy,manana,ayer,tarde,noche,dia,semana,mes,ano,hora,vez,lunes,martes,miercoles,jueves,viernes,sabado,domingo,proximo,proxima,pasado,pasada,antes,casa,trabajo,nuevo,nueva',
  broad: 'ajustes,configuracion,ayuda,perfil',
  top: 'arriba,de arriba,el de arriba,la de arriba',
  middle: 'medio,enmedio,centro',
  last: 'ultimo,ultima,abajo,de abajo,final',
  penultimate: 'penultimo,penultima,anteultimo,anteultima',
  earliest: 'mas temprano,mas temprana,mas pronto,mas antiguo,mas antigua,mas viejo,mas vieja',
  latest: 'mas tarde,mas reciente,mas nuevo,mas nueva',
  cheapest: 'mas barato,mas barata,mas economico,mas economica',
  dearest: 'mas caro,mas cara',
  all: 'todo,todos,todas,ambos,ambas,los dos,las dos',
  both: 'ambos,ambas,los dos,las dos',
  any: 'cualquiera,cualquier,da igual,me da igual,el que sea,la que sea',
  through: 'a,al,hasta',
  ordinalSuffix: 'o,a,er,ro,ra,do,da,to,ta,°',
  am: 'am,a m,de la manana',
  pm: 'pm,p m,de la tarde,de la noche',
  currency: 'eur,euros,pesos,dolares',
  from: 'de,desde,en',
  member: 'en la lista,en las opciones,entre las opciones,una de las opciones,una opcion',
  exists: 'hay,existe,tienes,incluye',
  count: 'cuantos,cuantas',
  recall: 'recuerdame,repite,repiteme,otra vez,de nuevo,era,eran,habia',
  opened: 'abriste,has abierto,acabas de abrir,se abrio',
  error: 'salio mal,ha salido mal,el error,que error,fallo,ha fallado',
  numbers: 'uno,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,once,doce',
  ordinals:
    'primero|primera|primer|primeros|primeras,segundo|segunda,tercero|tercera|tercer,cuarto|cuarta,quinto|quinta,sexto|sexta,septimo|septima,octavo|octava,noveno|novena,decimo|decima',
  months:
    'enero|ene,febrero|feb,marzo,abril|abr,mayo,junio|jun,julio|jul,agosto|ago,septiembre|sept|sep,octubre|oct,noviembre|nov,diciembre|dic',
  forms: 'y|&,si|sip,no|nop',
  endings: 'nes|n,ne|n,les|l,le|l,res|r,re|r,des|d,de|d,ces|z,s|',
}
