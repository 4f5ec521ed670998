# Spanish, of Spain and the Americas. Notation and the meaning of each section: docs/languages.md.
frequent: de del el la los las en al un una que se por para con sin su sus es son lo le les si no
  como entre sobre hasta desde cada este esta estos estas ese esa cuando donde pero más muy hay
  según será serán ser sea sean han ha fue tiene todos todas contra mismo misma mayor menor mejor
  peor último última siguiente siguientes orden caso jugador jugadores jugará jugarán jugada jugadas
  juego partida partidas ronda rondas torneo sistema suizo liga vuelta desempate desempates empate
  empatados puntos puntuación resultado particular encuentro directo victorias negras número sorteo
  premios ajedrez rival rivales oponente bases reglamento artículo criterio criterios progresivo
  promedio luego después tablas tablero equipos
---
endings: s es o a os as
day_first: true
abbreviations: nº art arts apdo apart ap núm num nro n pág cap sec aprox incl excl prom ej ed sr sra
  dr ene feb abr jun jul ago sep sept oct nov dic vs
unfinished: el la los las de del al a y e o u en con sin por para un una que se su sus entre contra
  según como es son será serán artículo fide mayor menor peor
numbered: cut corte menos ronda rondas artículo art apartado punto tablero mesa grupo tipo puesto de
  del

parts:
  the: el | la | los | las
  a: un | una
  of: de [$the | $a | su | sus] | del
  to: a [$the | $a | su | sus] | al
  their: $the | su | sus | cada | tod+ (los | las | sus)
  of-their: de [$their] | del | de cada uno de (los | sus)
  opp: rival+ | oponente+ | adversari+ | contrari+ | contrincante+
  who: jugador+ | participante+ | equipo+ | ajedrecista+ | competidor+
  score: punto+ | puntuacion+ | puntaje+ | score+ | pts
  got: obtenid+ | lograd+ | conseguid+ | sumad+ | acumulad+ | alcanzad+ | final+ | total+
  count: número+ | cantidad | n | nº | no | nro | núm | total
  more: más | [mayor] $count [de]
  tied: empatad+ | implicad+ | involucrad+ | afectad+ | igualad+ | interesad+ | en cuestión
  among: entre (ell+ | sí | amb+ | [los | las] [dos] ($who [$tied] | $tied))
  black: "[las] [piezas | fichas] negras | [el] color negro"
  mean: media | promedio | medio | prom
  rating: (elo+ | rating+ | valoracion+ | ranking) [fide | elo]
  perf: performance+ | perfomance+ | ~performance | rendimiento+ | actuacion+ | desempeño+
  tiebreak: "[(sistema+ | criterio+ | método+) de] (desempate+ | ~desempate) | tiebreak*
    | tie break+"
  game: partida+ | juego+ | encuentro+ | enfrentamiento+ | partido+ | match+
  outcome: $game | resultado+ | victoria+ | derrota+ | ronda+
  wins: victorias | triunfos | (partidas | juegos | rondas) ganad+ | ganadas
  played: "[efectivamente | realmente] (jugad+ | disputad+ | celebrad+)"
  usual: normal+ | regular+ | ordinari+ | real+ | efectiv+ | corriente+ | comun+ | $played | $otb
    | verdader+ | auténtic+ | convencional+ | cualquiera
  otb: (sobre | en | ante | frente a) [el] tablero | frente al tablero
  settle: decid* | resolv* | resuel* | deshac* | deshar* | deshag* | dirim* | romp* | defina
    | define | definen | definir* | determin* | desempata+ | desempatan | desempatar* | separa
    | separan | separar*
  be: es | son | será | serán | sea | sean | fue | fueron | ser | (ha | han) sido | está | están
    | queda | quedan | quedará | quedarán | quedó | (ha | han) quedado
  must: debe | deben | deberá | deberán | puede | pueden | podrá | podrán | va a | van a
  use: usa | usan | usar* | usad+ | use | usen | usando | utiliz* | aplica | aplican | aplicar*
    | aplicad+ | aplique* | aplicando | emplea* | recurr*
  do: hace | hará | realiza* | efectúa* | celebra* | procede* | habrá | hay | lleva* a cabo
  treat: cuenta | cuentan | contar* | contad+ | comput* | contabiliz* | consider* | trata | tratan
    | tratar* | tratad+ | vale | valen | valdr* | toma | toman | tomar* | puntúa+ | puntúan
    | puntuar* | entra | entran | entrará | entrarán | figura* | registr* | anot* | reputa*
    | entiende | entienden | entender* | valora | valoran | valorar*
  heed: (tiene | tienen | tendr* | tener* | teniendo | tenid+ | toma* ) en (cuenta | consideración)
  noshow: incomparecencia+ | ~incomparecencia | no (presentacion+ | comparecencia+) | inasistencia+
    | default+ | forfeit* | forfait+ | walkover+ | walk over+ | w o | WO | no presentarse | no
    comparecer | incomparecer
  forfeit-loss: (derrota+ | [partida+] perdid+) por ($noshow | ausencia)
  same-score: (mism+ | igual | idéntic+) [$count de] $score | tantos puntos
  equal-score: $score $be (igual+ | idéntic+ | $the mism+)
  team-score: punto+ (de | por) (match | encuentro | equipo+ | partida+ | tablero+)
  nth: primer | primer+ | segund+ | tercer | tercer+ | cuart+ | quint+ | sext+
    | % (er | do | ro | to)
  ordinal: $nth ($tiebreak | criterio) | % ($tiebreak | criterio)
    | (desempate | criterio) (1 | 2 | 3 | 4 | 5)
  chose: eligió | elige | eligieron | (ha | haya) (elegido | optado | decidido) | optó | opta
    | decidió | decide | escogió | escoge | quiso | quiere | (ha | haya) (querido | escogido
    | aceptado) | aceptó | eligiera | decidiera
  elected: (elegid+ | escogid+ | optad+) [para | a | por] (jugar | ser jugadas | disputar)
    | [en [las]] que [se | el $who | uno | un $who] $chose [por] (jugar | disputar | participar)
    | voluntariamente $played | $played (voluntariamente | por (elección | decisión) [propia])
  rules: reglament+ | regla+ | norma+ | normativa+ | regulacion+ | reglamentación | disposiciones
  coefficient: (sistema | coeficiente | método | puntuación | índice) [de]
  bh: $buchholz | bucholtz | butcholzt | bucolz | buchol | bulchoz
  drawn-list: desempates [se | $be] (sortean | sortearán | sorteados)
    | (sistemas | criterios) [de desempate] [se | $be] (sortean | sortearán | sorteados) | (sortea*
    | sorteo) [$of | $the | entre los] [siguientes | tres] (desempates | (sistemas | criterios) [de
    desempate])
  less: menos | sin | quitando | descartando | eliminando | excluyendo
    | con (corte | descarte | eliminación) [de | del] | descartad+ | excluid+ | eliminad+
    | descontando | restando | omitiendo | sin contar
  value: resultado+ | $opp | $score
  worst: "[$to | $the] (peor [$value] | $value (más (baj+ | débil) | de (menor | peor) $score))"
  extremes: "[$to | $the] (mejor [$value] (y | ni) [del] $worst | $worst (y | ni) [$to | $the | del]
    mejor [$value])"

# Names that mean a tie-break wherever they stand.
proper:
  BH: $bh | $bh (total+ | completo | íntegro | general | sin (corte+ | recorte+ | descarte+))
    | total $bh
  BH/C1: $bh brasileño | $bh [(cut | corte) 1 | 1] $less $worst
  BH/C2: $bh $less [$to | $the] (dos | 2) peores [$value]
  BH/M1: $bh [median+] $less $extremes
  AOB: $mean [$of] $bh $of-their $opp | $bh $mean $of-their $opp
  FB: $bh (anticipado | adelantado | previo | fore)
  OTHER_BUCHHOLZ_SUM: suma [$of] $bh [$of-their $opp]
  SB: $coefficient berger
  ESB: $sonneborn (extendido | ampliado)
  OLYMPIAD_SB: $sonneborn olímpico
  EMGSB: $sonneborn olímpico sin (corte+ | descarte+)
  DE: (encuentro+ | enfrentamiento+ | confrontacion+ | duelo+ | confronto) (direct+ | particular+
    | individual+ | personal+ | mutu+) [$among] | resultado+ (particular+ | direct+) [$among]
    | direct encounter
  EDE: (encuentro | enfrentamiento | resultado) (directo | particular) (extendido | ampliado)
  PS: "[suma $of] ($score | sistema) progresiv+ | progresivo+ [acumulativo | fide]
    | acumulativo progresivo"
  GE: "[$more] (partidas | juegos) $elected | [$more] partidas elegidas | games elected to play"
  REP: "[$more] rondas $elected | [$more] rondas elegidas | rounds elected to play"
  PTP: $perf perfect+ [(de | del | en el) torneo] | $perf (de | del) torneo perfect+
  APPO: $mean [$of] $perf perfect+ [(de | del | en el) torneo] $of-their $opp
    | $perf perfect+ $mean $of-their $opp
  APRO: ARPO
    | ($mean [$of] [$rating de] $perf | $perf $mean) [(de | del | en el) torneo] $of-their $opp
  ARO: ($mean [$of] $rating | $rating $mean) [$of-their] $opp
  ARO/C1: ($mean [$of] $rating | $rating $mean) [$of-their] $opp [,] $less ($worst | $the (menor
    | más bajo | de menor $rating))
  SSSC: "[combinación de] $score y (fuerza | dificultad) $of (calendario | oposición)"
  BC: (recuento | conteo | cuenta | cómputo) (de | por) tablero+
  TBR: resultado+ (de | del | en) [$the] (primer+ tablero+ | tablero+ superior+)
  BBE: eliminación $of (últim+ tablero+ | tablero+ inferior+)
  USCF_MM: median+ modificad+
  USCF_OPP_CUM: (acumulativo | progresivo) $of-their $opp

# Descriptions, which are tie-breaks when the text is about ties.
described:
  DE: (resultado+ [$of $game] | $game | $score $got) [individual+ | $played] $among | [resultado+
    $of] (partida+ | resultado+) (individual+ | mutu+ | particular+ | personal+ | direct+) [$among]
    | resultado+ $of $game (direct+ | particular+) [$among] | cara a cara
    | (resultado+ | ganador) $of $game que (jugaron | disputaron | los enfrentó) [$among]
  BH: (suma | total) $of $score [$got] ($of-their | por $their) $opp
  SB: suma $of $score [$got] $of-their $opp (vencid+ | derrotad+ | a los que [se] (ha ganado | ganó
    | venció))
  WIN: $more $wins [$got] | partidas ganadas
  WON: "[$more] $wins [$got] $otb"
  BWG: "[$more] $wins [$got | jugando] (con | de | llevando) $black"
  BPG: "[$more] (partidas | juegos | rondas | veces) [$played] [$otb] (con | de | llevando) $black
    | $more [partidas] $black | jugado más [veces | partidas] con $black"
  PS: ($score | sistema) acumulativ+ | (score | puntaje) acumulado
  TPR: $rating [de] $perf [(de | del | en el) torneo] | $perf ((de | del | en el) torneo | $rating)
  TPN: número de emparejamiento (del | en el) torneo
  STD: $score estándar+
  MPTS: "[$more] punto+ (de | por) (match | matches | encuentro+ | equipo+) | match points"
  GPTS: "[$more] punto+ (de | por) (partida+ | tablero+ | juego) | puntos (individuales | olímpicos)
    | puntuación olímpica | game points"
  RTNG: (mayor | menor | mejor) $rating [inicial] | $rating [inicial] más (alto | bajo)
  OTHER_AGE: "[$who [de]] (más joven | (menor | mayor) edad)"

# Ordinary words, which are tie-breaks only when they stand alone as an entry.
everyday:
  PTS: "[$more | mayor] (puntos | puntuación | puntaje) [$got]"
  WIN: victorias | triunfos
  BPG: negras
  DE: particular
  PS: acumulativo | acumulado | progresiva
  BH/C1: brasileño | (corte | cut) 1
  BH/C2: (corte | cut) 2
  BH/M1: median+ [1]
  BH/M2: median+ 2
  TPR: $perf
  ARO: $mean [de] $rating | $rating $mean
  RTNG: "[propio] (elo | rating) [fide] [inicial | propio | del jugador]"
  TPN: número (de (emparejamiento | pareo | salida | inicio | orden) | inicial)
    | (ranking | orden) inicial
  OTHER_AGE: edad | fecha de nacimiento

modifier:
  C1: "[con] (corte | recorte | cut) [de] [1 | uno] | menos (1 | uno) | truncado | recortado
    | cortado | reducido | con (un | 1) (corte | descarte)"
  C2: "[con] (corte | recorte | cut) [de] (2 | dos) | menos (2 | dos)
    | con (dos | 2) (cortes | descartes) | (truncado | recortado) 2"
  M1: (median+ | medio) [1 | uno]
  M2: (median+ | medio) (2 | dos)

month:
  1: enero | ene
  2: febrero | feb
  3: marzo
  4: abril | abr
  5: mayo
  6: junio | jun
  7: julio | jul
  8: agosto | ago
  9: septiembre | setiembre | sept | sep
  10: octubre | oct
  11: noviembre | nov
  12: diciembre | dic

concepts:
  # Phrases that only hide the misleading words inside them.
  nothing: franco+ suizo+ | federación suiza | $who suiz+
    | (programa | software) de (emparejamiento+ | pareo+) | no (solo | solamente | más tarde)
    | sin [ninguna] excepcion+ | sin (embargo | perjuicio) de
    | (como | igual que) [en] (el año (pasado | anterior) | (años | ediciones) anteriores)
    | (lista+ | listado+ | tramo+ | límite) de $rating | (límite | control) de tiempo
    | tiempo límite | no acumula* | por lo menos | al menos
    | cerrad+ (la | las | el) (inscripcion+ | plazo)
    | (inscripcion+ | plazo | puerta+) [$be] cerrad+ | abiert+ (a | al | hasta) | a partir de
    | así como | mejor de % | sin elo

  # Grammar
  conjunction: y | e
  either: o | u | ni
  but: pero | sino | mientras que | aunque | sin embargo | no obstante | en cambio | si bien
  example: por ejemplo | p ej | tales como
  because: porque | ya que | puesto que | dado que | pues | por [lo] tanto | por lo que
    | al (ser | tratarse) | por (ser | tratarse)
  if: si | cuando | en [el] (caso | supuesto) [de] [que] | para el caso de | siempre que
    | (salvo | a menos | a no ser) que | de (haber | existir | producirse | darse | ser | no)
  not: no | ni | nunca | jamás | tampoco | ningún | ningun+ | nadie | en ningún caso
  without: sin [recurrir a | recurrir al | necesidad de | aplicar | usar | utilizar | $the]
  instead: en (lugar | vez | sustitución | reemplazo) $of | a diferencia $of | (sustituye
    | sustituyen | sustituyó | reemplaza | reemplazan | reemplazó | deroga | derogó | sustituyendo
    | ha (sustituido | reemplazado)) [$to | $the] | no $the (de | del | edición | versión)
  unused: (no | ya no | tampoco | en ningún caso | nunca) [se] [$must] [$be] ($use | aplicable+
    | válid+ | vigente+ | en vigor | calcul* | admit* | permit* | contempl* | procede | rige | rigen
    | existe+ | existen | tiene (sentido | cabida | validez) | criterio | $heed | figura | forma
    parte) | ($be | se (ha | han)) (abolid+ | derogad+ | suprimid+ | sustituid+ | reemplazad+
    | obsolet+ | prohibid+ | descartad+ | sin efecto | anulad+ | en desuso)
    | (fue | fueron | (ha | han) sido) eliminad+ | (deja | dejan | dejó | (ha | han) dejado) de
    (usarse | aplicarse | utilizarse | existir | estar) | desapareció | desaparece
    | (ha | han) desaparecido | carece de sentido | se (suprimió | eliminó | derogó)
  replaced: ($be | se (ha | han)) (sustituid+ | reemplazad+ | renombrad+)
  inert: sin (efecto+ | influencia) | no (afecta* | influ*)
    | (solo | meramente | únicamente) informativ+ | a (título | efectos) informativo+
  would: sería | serían | habría | tendría | daría
  zero: cero | 0 $score | ningún punto | sin puntos
  likened: como | equival* | equipar* | asimil* | igual que | igual $to
  real-game: $outcome $usual | $otb | (las | una) $played
  cap-value: $opp (previst+ | programad+ | asignad+ | emparejad+ | ausente) | $score ajustad+
    | mitad $of ($count de rondas | rondas | puntos | máximo) | por el $count [total] de rondas
    | si es (menor | inferior)
  other-event: (próxim+ | siguiente) (año | temporada | edición) | (clasifica | clasifican
    | clasificará | clasificarán | clasificatorio | plaza+ | acceso | asciende+) (para | $to) [$the]
  change: cambió | cambiaron | cambios | (ha | han) cambiado
  relative: que | quien | quienes
  about: para [$the] | en $the | respecto $to | a efectos $of
  including: incluid+ | incluyendo | incluso | incluye+ | incluyen | contando | incl
  with: con
  rejects: prohíb* [$the] | suprim* [$the] | evita* [$the] | prescind* [$of]
    | se (descarta | elimina | excluye) el (uso | empleo) $of
    | (queda | quedan) (excluid+ | eliminad+) $the
  counted: cuenta | cuentan | contar | contará | contarán | comput* | contabiliz* | consider*
    | $heed
  step: $nth
  no-longer: ya no | (deja | dejan | dejó | dejamos) de | abandon+ (el | la)
    | se (ha | han) (abandonado | eliminado)
  past: (año | temporada) pasad+ | (año+ | temporada+ | edicion+ | version+ | $rules) anterior+
    | antigu+ | anteriormente | antiguamente | antes (llamad+ | denominad+ | se)
    | hasta (2023 | 2024 | 2026) | viej+ | en el pasado | regía | regían | rigió
    | (estuvo | estaba) (vigente | en vigor)
  past-tense: era | eran | había | usaba* | utilizaba* | aplicaba* | empleaba* | contaba | contaban
    | decidía* | resolvía* | calculaba* | asignaba* | consideraba* | recibía | tenía | descartaba*
    | sorteaba* | regía | regían | rigió | (estuvo | estaba) (vigente | en vigor)
  until: (hasta [el] | antes (de | del) | anterior+ (a | al) | previ+ (a | al)) [% de]
  then: luego | después | a continuación | seguid+ (de | del | por) | seguidamente | posteriormente
    | finalmente | por último
    | en (último | segundo | tercer | cuarto) (lugar | término | caso | extremo)
    | en última instancia | como último (recurso | criterio) | en su defecto
    | (si es | si fuera | si fuese | de ser | en caso) (necesario | preciso) | en caso contrario
    | tras (ello | él | este) | como última (opción | solución | medida)
  ordinal: $ordinal
  filler: $the | $a | su | sus | de | del | al | $nth | último | mayor | mejor | total | simple
    | resultado+ | también | solo | en (este | ese | el siguiente | dicho) orden
    | por (este | ese) orden | sucesivamente | respectivamente | con | se | $ordinal | sistema+
    | método | coeficiente | criterio | en primer lugar | quien tenga | haya
  suffix: sistema | fide | método | $tiebreak
  lead-in: por | mediante | según | con | a | al | es | son | será | serán | $use | orden
    | siguientes | decide | decidirá | $heed | atend*
  decides: decid* | como | se $use | para desempatar | entre | (público | ante)
  that-is: es decir | o sea | esto es | que es | definid+ como | entendid+ como | a saber
  defines: significa | (es | son) (la (suma | media) | el (promedio | total))
    | se (define | calcula* | obtiene | obtendrá) | consiste en | suma
  calculating: (cálculo+ | cómputo) $of | calcular [$the] | a [los] efectos $of
  own: propi+ | (sí | él | ella) mism+ | suy+
    | como (haya _ | tenga | obtenga | sume | consiga | logre) el $who | lo que (el propio $who | él
    mismo) (haya | ha) (sumado | logrado | obtenido | conseguido | hecho)
  same: mism+ | igual+ | idéntic+ | tant+ | coincid* | replica* | copia* | refleja* | reproduc*
    | hereda* | calcad+ | equivalente+
  two: dos | 2
  all: tod+ | cada | cualquier | cualquiera
  both: (amb+ | (los | las) dos | tod+ (los | las)) (caso+ | formato+ | torneo+ | grupo+
    | categoría+ | modalidad+ | prueba+ | seccion+) | ambos [sistemas] | mism+ $tiebreak
    | (sea cual sea | cualquiera que sea | independientemente) (el | del) (sistema | formato)
  now: ahora | (este | esta) (año | temporada | edición) | actualmente | en adelante

  # Systems
  swiss: suizo+ | suiso | swiss | sistema holandés | (modalidad | fórmula) suiza
  round-robin: tod+ contra tod+ | (sistema | formato | modalidad | torneo | forma) [de] (liga
    | cerrado | americano | berger | schuring) | liguilla+
    | liga (a | de) (una | doble | dos | % | ida) [sola] [vuelta+]
    | (a | de) (una [sola | única] | doble | dos) vuelta+ | doble vuelta | vuelta (única | simple)
    | round robins | cuadrangular+ | hexagonal+ | tabla+ [de] berger | (cada $who | todos [los
    $who]) [se] (juega* | jugará* | enfrenta*) [una vez | dos veces | una partida] ((contra | con
    | a) (todos | cada uno de los demás | los demás) | entre sí) | liga | liga ((a | de | entre
    | con) (% | seis | ocho | diez | doce | siete | nueve | cinco | los) [$who | rondas] | % rondas
    | cerrada | simple | doble | única | round robin) | (en | por | mediante | una) liga
    | (en | para) la liga | (en | para) la liga se (usa* | aplica* | utiliza* | emplea*)
    | liga $tiebreak
  team-event: (por | de) equipos | (cada | %) equipo+ | equipos empatados
    | puntos de (match | encuentro)
  section: open | abierto | cerrado | magistral | maestros | aficionados | fase (final | previa)
    | juvenil | infantil | veteranos | femenino | absoluto | GM
    | (grupo | torneo | sección | categoría | división) (A | B | C | D | 1 | 2 | 3)
  entries: menos de | inscrit+ | inscript+ | inscrib* | inscripciones
    | ($count de | pocos | suficientes) $who | o menos | no [se] (llega* | alcanza*)
  may: puede | pueden | podrá | podrán | podría | se reserva [el derecho]
  contest: (jueg* | jugar* | disput* | celebr* | habrá | $settle (con | mediante | por | en)) [_] $a
    | relámpago | blitz | rápidas | mini
  play-off: (dos | 2) partidas (a | de) % | playoff+ | play off+
    | ($game | torneo | liguilla | minimatch) [rápid+ | relámpago | blitz] de desempate
    | muerte súbita | armagedón
    | (partida+ | match+) (rápid+ | relámpago | [de] blitz | adicional+ | extra+ | decisiv+)
    | desempate+ (a | en) (rápidas | blitz | relámpago)

  # Ties
  tiebreak: $tiebreak | desempata+ | desempatan | desempatar* | $ordinal | mism+ $tiebreak
    | (criterio+ | coeficiente+) (auxiliar+ | adicional+ | complementari+) | $drawn-list
    | liga $tiebreak | (ambos | los (dos | tres) | dichos) criterios
  tie: empate+ | empatad+ | empatan | empaten | empatar | empatasen | empataran | igualdad
    | igualad+ | ex aequo | $same-score | $equal-score
    | (empate+ | empatad+ | igualdad | igualad+) (a | de | en) ($score | $team-score)
    | compart* (el | un) (primer | mismo) (puesto | lugar) | entre los $who (empatados | igualados)
  still-tied: (persist* | subsist* | continu* | sigu* | seguir* | mant* | permane* | perdur*) [aún
    | todavía | habiendo | existiendo | estando] [el | la] (empate+ | empatad+ | igualdad | igualad+
    | iguales) | (empate+ | igualdad) [aún | todavía] [se] (persist* | subsist* | continu* | sigu*
    | mant* | restante+ | residual+ | no resuelt+ | sin resolver)
    | (aún | todavía) [así] [hay | hubiera | hubiese | existe | $be] (empate+ | empatad+ | igualdad)
    | (de | si) (persistir | persiste | persistiera | persistiese) | (nuevo | último) empate
    | agotad+ [$their | estos] [$tiebreak | criterios | sistemas] | (ningun+ [de (ellos | estos
    | los anteriores)] | nada [de (esto | lo anterior)]) [lo | los] $settle
    | (esto | eso | ello | criterios | anterior+ | $tiebreak) no [lo | los] ($settle | basta*)
    | no se (deshace | resuelve | rompe) el empate | todo (es | sigue | fuera) igual
    | en última instancia | como último (recurso | criterio) | en último (extremo | término) | como
    última (opción | solución | medida) | a falta de otro criterio | ni (así | aun así | con (eso
    | ello)) | (sigue | sigue habiendo | siguen) sin (diferencia+ | desempatar* | separar*
    | resolver* | decidir*)
  ranking: campeón | campeona | clasificacion+ | puesto+ | posicion+ | lugares | orden final
    | criterios | ganador+ | vencedor+ | título | [el | del] orden (final | definitivo | entre | de
    (clasificación | [los] ($who | puestos | empatados)))
  settles: $settle | $use | se (adjudica* | otorga*)
  shared: repart* | compart* | divid* | a partes iguales
  other-topic: premio+ | premiación | trofeo+ | ritmo [de juego] | apelacion+ | reclamacion+
    | árbitro+ | arbitraje | cuota+ | sede | local | horario+ | calendario | inscripción | contacto
    | móvil+ | celular+ | organizador+ | conducta | varios
  us-chess: us chess

  # Lots
  lots: sorteo+ | sortea | sortean | sortear* | sortee | sorteen | sortead+ | sorteando
    | (a | por | la) suerte+ | (al | por | el) azar | aleatori+ | aleatoriamente
    | (lanz* | tir* | arroj* | ech*) [de] [al aire] [$a | la] (moneda | dado+) | moneda al aire
    | (con | mediante | por | a) [$a | la] moneda | cara o (cruz | sello | ceca | escudo) | volado
    | insaculación | $drawn-list | (la suerte | el azar) (decid* | dirá)
    | (extra* | saca*) [de] [$a] (papeleta+ | bola+ | balota+ | sobre) | (moneda | dado+ | bombo
    | urna | fortuna) (decid* | dirá | resolv* | resuel*) | echa* [a] suertes | cara o corona
    | águila o sol | (pajita | palito) más cort+ | (extra* | saca*) [_] [_] [_] de (una | la | un)
    (urna | sombrero | bombo) | (lanzamiento | tirada) de [$a | la | los] (moneda | dado+) | pares o
    nones | (dirá | decid* | resolv* | resuel*) (una | la | un | el) (moneda | dado | suerte | azar)
  bare-lots: moneda | azar | suerte
  other-lots-purpose: (gane | gana | ganador [de] | pierda) (el | del) sorteo | color+ | blancas
    | negras | bando+ | emparej* | pareo+
    | número+ (de (sorteo | salida | orden | emparejamiento) | inicial+) | números | numeración
    | cabeza+ de serie | (ranking | orden) inicial | rifa+ | regalo+ | obsequio+ | lote+ | cesta+
    | jamón | vale de | material | entre [todos] los (asistentes | presentes | participantes) | 960
    | (ceremonia | acto) (inaugural | de (apertura | inauguración)) | inauguración
    | (reunión | congresillo | congreso | junta) técnic+ | primera ronda | ronda 1 | cruces | grupos
    | antidopaje | antitrampa+ | control+ | lista de espera | orden $of [demás | restantes | otros]
    ($tiebreak | criterios | sistemas | aplicación | demás | restantes | mismos | juego)
    | orden (en [el] que | que se | [se] (decid* | determin* | establec* | fij*) | será | a)
    | (su | cuyo) orden | orden (por | mediante) | (el | del) orden
    | (qué | cuál) [de los] ($tiebreak | sistema+ | criterio+) | $drawn-list | reloj | libro+
    | camiseta+ | quién (juega | lleva | empieza) | (el | del) cuadro | posición inicial
  pairing: emparej* | pareo+ | (ranking | orden) inicial | cabeza+ de serie

  # Unplayed rounds
  bye: (un | dos | tres | 1 | 2 | 3) (bye+ | descanso+) | bye+ | descanso+ | descansa*
    | [ronda+ | partida+] (no $played | sin (jugar | disputar)) | (ronda+ | partida+) [en] que [$a
    $who | el $who] no [se] (jueg* | jug* | disput* | (haya | hayan) (jugado | disputado))
    | ronda+ libre+ | ausencia+ | ausente+ | exent+ | sin $opp | punto+ sin jugar | (ronda+
    | partida+) [que] no [se] (lleg* a (jugarse | disputarse | celebrarse | jugar | disputar)
    | (tuvo | tiene | tenga | haya tenido) lugar | celebr*) | (qued* | estar | esté) libre | sin
    (emparejar | parear | pareja) | no (emparejad+ | paread+) | (falt* | no acud*) (a una ronda
    | (el | su) $opp) | ronda+ (omitid+ | en blanco)
  forfeit: $forfeit-loss | $noshow | incomparec* | no (se present* | compare*)
    | (victoria+ | ganad+) por ausencia | no (presentad+ | acud* a (la | su) partida) | (por
    | debido a) [la] ausencia | (victoria+ | ganad+) (sin jugar | en los despachos | administrativ+)
    | ± | partida+ ganad+ por ($noshow | ausencia)
  virtual-opponent: ($opp | jugador+) virtual+ | virtual opponent
  dummy: dummy | ($opp | jugador+) (fictici+ | imaginari+ | hipotétic+ | fantasma+ | teóric+
    | simulad+ | artificial+ | supuest+ | inventad+ | figurad+)
    | $opp (inexistente+ | sustitut+ | de relleno | espejo) | (fictici+ | hipotétic+ | supuest+
    | imaginari+ | fals+) $opp | ($opp | jugador+) (comodín | nocional | convencional | postizo | de
    (paja | sustitución | reemplazo)) | maniquí | como si (fuera* | fuese*) $the (del | de (su
    | un)) $opp | (en (lugar | vez) | a falta) de $the [$score] (del | de su) $opp [ausente]
    | (sustitu* | reemplaz* | cambia*) por (otro | uno) que
  against-self: contra (sí | él | ella | uno) mism+ | consigo mism+ | (ante | frente a) sí mism+
    | (contra | con | a) (un | su) (clon | gemelo)
  opponent: $opp [previst+ | programad+ | asignad+ | emparejad+ | ausente] | alguien
  player: $who | su | sus | él mismo | interesado
    | como (haya _ | tenga | obtenga | sume | consiga | logre) el $who
  score: $equal-score | $same-score | [$more | mayor] (puntos | puntuación | puntaje) [$got]
    | $score [ajustad+] | resultado | marcador | tanteo | casillero | (el | su) total | lo que [el]
    [propio] [$who] (haya | ha) (sumado | logrado | obtenido | conseguido | hecho)
  same-score: $equal-score | $same-score
  final: final+ | finaliz* | termin* | acab* | conclu* | definitiv+
    | (puntos | puntuación | puntaje) (final+ | total+) | al (cierre | término) | (tras | después
    de) la última ronda
  at-the-time: (en | hasta) (ese | aquel | dicho) momento
    | antes de (esa | dicha | la | aquella) (ronda | partida)
    | (inicio | comienzo | principio | empezar | comenzar | iniciar) [de] (esa | dicha | la) ronda
    | hasta (entonces | esa ronda) | SPR | (antes | hasta) (del | de la | el | la) (bye | descanso
    | incomparecencia) | hasta (ahí | allí | la ronda anterior) | en ese punto | (llevaba | tenía)
    entonces | al llegar a (esa | dicha) ronda | que (parte | arranca | empieza | comienza) (de
    | con) | de partida con | (puntuación | puntaje) (inicial | de partida | previ+)
  opposite-result: resultado (contrario | opuesto | inverso | complementario)
    | complemento del resultado | resultado (invertido | recíproco) | (inverso | contrario
    | opuesto) (del | al) resultado
  drawn: tablas | empate+ | empata* | empató | entabla* | medio punto | ½ | 0.5 | repart* el punto
    | medios puntos
  remaining-rounds: (ronda+ | partida+) (restante+ | siguiente+ | posterior+ | sucesiv+ | pendiente+
    | que (rest* | qued* | falt*))
    | (restantes | siguientes | demás | sucesivas) (rondas | partidas)
    | (el | del) resto [de [las] (rondas | partidas)] | las (restantes | demás)
    | a partir de (entonces | ahí) | (desde | de) (entonces | ahí) | hasta el final | n r
    | (tod+ las | cada) (ronda+ | partida+) (a partir | desde | tras) | lo que (queda | resta)
    | (todas | en) las (siguientes | posteriores | sucesivas | que (sigu* | qued* | falt*))
    | (ronda+ | partida+) (subsiguiente+ | ulterior+ | por (jugar | disputar) | que (sigu* | vien*
    | vengan) | futur+) | todo lo demás | en lo sucesivo | de (ahí | allí) en (adelante | más) | (de
    | en | todas) las que (qued* | rest* | falt* | sigu*) | cada una de las (restantes | siguientes
    | demás)
  cap: tope+ | topad+ | límite+ | limitad+ | limita* | máximo | techo | acotad+
    | como (mucho | máximo) | (el | la) menor (de | entre) | (no | sin [que] | nunca | en ningún
    caso) [$must | pueda | poder] [ser | sea | será] [nunca] (super* | exced* | sobrepas* | rebas*
    | mayor | más (de | que) | pasar) | lo que sea menor | sin pasar de | restringid+
  quota: solicit* | pedir | permit* | disponible+ | por $who
    | (un | dos | tres | 1 | 2 | 3) (bye+ | descanso+)
  no-cap: ilimitad+ | (sin | no (hay | tiene | habrá)) [aplicar] [ningún [tipo de]] (tope+ | límite+
    | limitación | techo | máximo) | sea cual sea | no [se] (limita* | $be limitad+)
    | por (alta | alto) que sea
  as-played: (consideración | condición | valor | tratamiento) de $game $usual
    | (lo mismo | igual) que [$a | $the] [$outcome] [$got | $played] $usual
    | (como | igual que) [$a] (victoria+ y derrota+ | ganadas o perdidas) $usual | (como | igual que
    | equival* a | equipar* a | asimil* a) [$a | $the | cualquier [otra]] $outcome $usual [$usual]
    | (como | igual que) (cualquier otra [$outcome] | las demás [partidas] | una partida más | [las]
    $played) | $treat [como] ([$a] $game $usual | $played) | $treat como [$a] partida+ | como si
    [se] [$the $game] [se] (hubiera* | hubiese* | fuera* | fuese*) [sido] [$game] ($played | $usual)
    | mismo (valor | tratamiento | modo | efecto) que [$a | $the] ($outcome $usual | $played
    | partida+) | (son | serán) $game $usual
    | (sin | no se (hace | hará)) (distinción | diferencia) entre | no se (distingu* | diferencia*)
    | $treat (normalmente | con normalidad | íntegramente) | (ningun+ [de (ellos | ellas | estos)]
    | sin | no [se]) (distingu* | diferenci*) entre | $treat (a todos los efectos | en todo
    | exactamente | siempre | también) como [$a] ($outcome $usual | $played) | (al igual | del mismo
    modo | de la misma (forma | manera) | de igual (forma | modo | manera)) que [$a | $the]
    ($outcome [$got] $usual | $played | demás) | (equival* | equipar* | asimil*) [a todos los
    efectos | plenamente] a [$a | $the] (partida+ | $played) | se (da | dan | dará | darán | tiene
    | tienen | tendrá | tendrán) por [$game] $played | como si [se] (hubiera* | hubiese*) (tenido
    lugar | (ganado | perdido | obtenido | producido) $otb) | (como | igual que) el resto de [las]
    (partidas | resultados) | en pie de igualdad con | como [$a] (verdader+ | auténtic+) $outcome
    | como (una | un) $outcome más | como cualquier $outcome
  over-the-board: $otb
  other-game-purpose: norma+ de (título | maestro | GM | MI)
    | (para | efectos (de | del)) [el] [(cálculo | cómputo) (de | del)] (elo | rating) | multa+
    | sancion* | asistencia | color+ | emparejamiento+ | pareo+ | mínimo de partidas
    | premio+ (por | de) tablero
  except: excepto | salvo | exceptu* | excepcion+ | salvedad | exclu* | sin embargo | no obstante
    | pero | (sigu* | seguir*) (siendo | considerándose) [partidas] no $played
  rating-based: elo | rating+ | valoración | artículo 10
  own-record: tipo B | artículo 7 | propios resultados | resultados propios | $forfeit-loss

  # Pairings
  meet-again: (enfrent* | jugar | emparej*) [entre sí | (contra | con | al) [el] mismo $opp] (dos
    veces | de nuevo | otra vez | más de una vez | nuevamente)
    | volver a (enfrentarse | jugar entre sí)
    | repetir* [$the] (emparejamiento+ | enfrentamiento+ | $opp)
  allowed: permit* | posible | admit*
  pairing-bye: (bye | descanso) (asignado | otorgado | adjudicado) [por [el] (emparejamiento | pareo
    | sistema)] | (bye | descanso) (por | de | del) (emparejamiento | pareo | número impar) | PAB
    | (bye | descanso) (forzoso | obligatorio)
  requested: solicit* | voluntari+ | pedid+ | pida+
  whole-point: (un | 1) punto | punto (entero | completo)
  late-round: (últim+ | primer+) [% | dos | tres] ronda+ | (desde | de | en | hasta) la ronda %
    | (demás | restantes) rondas | rondas (restantes | posteriores)

  # Cuts
  drop: descart* | elimin* | exclu* | quit* | rest+ | restar* | restando | descont* | descuent*
    | omit* | ignor* | suprim* [$the] | retir* | desech* | prescind* [$of]
    | sin [$the | contar | considerar | computar | $heed] | menos | excepto | salvo | corta* | corte
    | recort* | deja* fuera | no [se] $heed | tach* | se (saca | aparta | anula) | (queda*
    | dejando) (fuera | al margen) | deduc* | desestim* | despreci* | a excepción $of | como si (no
    | nunca) [se] (hubiera* | hubiese*) (jugado | enfrentado) | no (suma | entra) | obvia*
    | abstracción $of
  lowest: peor+ | menor+ | más (baj+ | débil+ | floj+ | pequeñ+)
    | menos (puntos | puntuación | puntuad+) | inferior+ | último clasificado
    | (con | de) (menor | peor) $score | (menos puntos | menor puntuación) (haya | tenga) | colista
    | último (de | en) la (tabla | clasificación) | (qued* | termin* | acab* | finali*) (último
    | más abajo) | farolillo rojo | menos (fuerte | exitoso) | (puntuación | puntaje) mínim+
  highest: mejor+ | más (alt+ | fuerte+) | el mayor | superior
  contribution: producto+ | contribu* | aport* | sumando+ | valor+ menos significativ+
  level-opponents: (varios | dos o más | más de uno) [$opp] (compart* | tien* | tuv* | empat* | con
    | igualad+)
    | (hay | hubiera | hubiese | son | haber | existen) (varios | más de uno | dos o más)
    | entre (ellos | esos $opp) | $opp (empatados | igualados)

  # Citations
  article: artículo+ | art | arts | apartado+ | apdo | punto | sección | párrafo | cláusula
    | numeral | inciso | epígrafe | regla
  tiebreak-regulations: ($rules | capítulo | manual) [fide | de la fide | oficial+] (de | sobre
    | para) [los] [(playoff+ | play off+) y [de]] $tiebreak | tie break regulations
  other-document: leyes [del ajedrez] | $rules [general+] (de | del | sobre) [la] (competicion+
    | elo | rating | títulos | emparejamiento+ | pareo+ | torneo+ | liga | club | federación
    | régimen | disciplina | sistema suizo)
    | $rules (general+ | intern+ | disciplinari+ | antitrampa+)
    | (est+ | este | presente+ | nuestr+) (bases | $rules | documento | convocatoria) | las bases
    | estatutos | (lista+ | listado+) [de] (elo | rating) [fide]
    | (elo | rating | id | código | licencia | título+) fide | código (ético | de conducta) | FEDA
  own-clause: anterior | siguiente | precedente
  handbook: handbook | manual [de la fide]
  that-document: (dich+ | ese | esa | citad+ | mencionad+ | mism+) (documento | $rules | texto
    | capítulo) | del mismo | su | (aquel | aquella | esas | referid+) ($rules | documento | texto)
    | de (la misma | las mismas)
  edition: edicion+ | version+ | revisión | texto | redacción | vigente+ | en vigor | vigencia
    | válid+ (desde | a partir) | aprobad+ | adoptad+ | publicad+ | de fecha | aplicable+
    | actualizad+ | revisad+ | efectiv+ (desde | a partir)
    | (vigente+ | en vigor) (desde | a partir) [el | de | del] [día] [% de] | promulgad+ | fechad+
    | emitid+ | editad+ | redactad+ | actualización | con efecto+
  # "Liga" with a word after it names a competition, which may be a Swiss.
  event: campeonato+ | open | abierto | torneo+ | festival | temporada | copa
    | (la | esta | de | nuestra) liga | [[en | para] la | esta | de | nuestra] liga _ | memorial
    | circuito
