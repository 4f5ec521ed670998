# The two sections below are tagged in a pass of their own.
numeral:
  1: un | uno | una | primer | primer+
  2: dos | segunda
  3: tres | tercer | tercer+
  4: cuatro | cuart+
  5: cinco | quint+
  6: seis | sext+
  7: siete | séptim+
  8: ocho | octav+
  9: nueve | noven+
  10: diez | décim+
  11: once | undécim+
  12: doce | duodécim+
  13: trece
  14: catorce

weekday:
  1: lunes
  2: martes
  3: miércoles
  4: jueves
  5: viernes
  6: sábado
  7: domingo

provisions:
  refers: (ver | véase | según | conforme | de acuerdo | establecid+ en | previst+ en) [a | al | con] [el | la | los | las]
    (reglamento+ | estatutos | normativa | bases generales)
  ordering: orden
  selection: invitados | selección (de | para) | lista de espera | wild card+
  # The event
  round: ronda | jornada | rda
  rounds: rondas | jornadas | $count de (rondas | jornadas)
  nth: primer | primer+ | segunda | tercer | tercer+ | cuart+ | quint+ | sext+ | séptim+ | octav+
    | noven+ | décim+ | undécim+ | duodécim+ | er | ra | da | ta | ma | va | na
  participants: jugadores | jugadoras | equipos | participantes | ajedrecistas | $count de $who
  individual: individual
  double-cycle: doble (vuelta | round robin | ronda | liga) | (dos | 2) vueltas | ida y vuelta
  takes-place: celebra* | disputa* | jugará* | juega | (tendrá | tiene) lugar | realiza*
    | lleva* a cabo | fecha+ | cuándo | día+ | desarrolla*
  date-link: al | a | hasta [el] | y [el] | de | del | el
  opens: comienz* | comenzar* | inicio | inicia | iniciará | empieza | empezará
  closes: termina* | finaliza* | conclu* | fin | clausura
  deadline: plazo+ | inscrip* | inscrib* | pago+ | pagar | abon* | cuota+ | fecha límite
    | antes (del | de) | reserva+ | alojamiento
    | (lista+ | listado+) [de] (elo | rating | fide) | llegada+ | visado+ | devolución | actualizad+
    | firmad+
  born: nacid+ | nacimiento | cumplid+
  posted: publicad+ | modificad+ | redactad+ | revisad+
  spare-date: (fecha+ | día+) de (reserva | descanso) | aplazad+
  bounds: después del
  occasion: invitación | convocatoria
  yearly: cada (año | temporada)
  timetable: calendario | horario+ | programa | cronograma
  a-day: diaria+ | (por | al | cada) día
  placing: puesto+ | lugar | lugares | posición | posiciones
  top-place: título | campeón
  accelerated: acelera*
  rated: (válid+ | valedero | valedera | computable+ | puntuable+ | evaluad+ | valorad+
    | homologad+) (para | a efectos de) [el] (elo | rating | ranking | valoración | fide) | ratead+
  not-rated: no [$be] (válid+ | valedero | computable+ | puntuable+ | computa* | cuenta) para [el]
    (elo | rating | ranking | valoración | fide) | torneo no (ratead+ | valorad+)
  norm: norma+ de (título+ | maestro | gran maestro | GM | MI | IM | WGM | WIM)
    | (para | obtención de) norma+
  dutch: holandés | dutch

  # Byes and scoring
  half-point: medio punto
  full-point: (un | 1) punto | punto (entero | completo)
  odd-player: impar | sin (emparejar | parear | $opp) | desemparejad+
  last: últim+ | final+
  more-than: más de
  at-latest: a más tardar | como muy tarde | no después
  takes-back: anul* | revoc* | irrevoc* | cancel* | retir*
  at-most: máx | máximo | hasta | como mucho | no más de | límite | solo | solamente | únicamente
  primary-score: puntuación principal
  points: punto | puntos | pt | pts
  win: victoria+ | triunfo+ | [partida] ganada
  draw: tablas | empate | [partida] empatada
  loss: derrota+ | [partida] perdida

  # Play-offs, unrated players and prizes
  arrangement: número+ de (emparejamiento | sorteo | salida) | color+ | ritmo | horario
  format: formato
  precedes: (prioridad | preferencia) sobre | prevalece+ sobre | antes (de | del | que)
  minutes: minuto+ | min | mins
  games: partida+ | match+
  colours: color+ | blancas
  unrated: (sin | (no (tenga* | tien* | pose*)) | carezca* de) (elo | rating | valoración)
    | no (ratead+ | valorad+)
  prize: premio+ | premiación | bolsa de premios
  money: euro+ | dólar+ | peso+ | soles | metálico | efectivo | dinero | bolsa de premios
  equally: (a | por | en) partes iguales | por igual | equitativ* | sistema bolsa
  undivided: indivisible+ | no [se] [$be] (repart* | divid* | divisible+ | compart*)

  # No fixed list
  program: programa+ | software | ordenador | computador+
  defaults: por (defecto | omisión) | predeterminad+ | habitual+ | usual+ | de costumbre | estándar
    | preestablecid+
  announced-later: (anunciará* | publicará* | comunicará* | informará* | indicará* | elegirá*
    | dará* a conocer) | (será | serán) (anunciad+ | publicad+ | comunicad+ | informad+ | elegid+)
    | (por | a) (determinar | definir | confirmar | decidir) | a (criterio | discreción) $of
    | (decid* | determin* | fij*) (por el | el) (árbitro | organizador)
  order: orden | secuencia
  before-start: (antes | previo) ($of | $to) (inicio | comienzo | empezar | comenzar | iniciar
    | primera ronda | ronda 1 | 1 ronda | torneo) | con antelación | de antemano
    | (reunión | congresillo | congreso | junta) técnic+
    | (ceremonia | acto) (inaugural | de apertura) | inauguración

  # Words in or next to a tie-break's name that leave the calculation open.
  vague: truncado | recortado | cortado | reducido
    | $bh (medio | ajustado | modificado | top | cut | [con] corte) | media [de] $bh
  option: opción | código
