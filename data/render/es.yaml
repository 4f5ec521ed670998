# The words of `c07lint render`. Notation: docs/render.md.
plural: 0 if n == 1 else 1
decimal: ","
and: "y"
or: o
date: "{day} de {month} de {year}"
first_day: "1"
months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
title: "{name}: bases"
untitled: Bases del torneo
entry: "{name}: {text}"
points: ["{n} punto", "{n} puntos"]
match_points: ["{n} punto de match", "{n} puntos de match"]
game_points: ["{n} punto de partida", "{n} puntos de partida"]
headings: {system: Sistema de juego, byes: Byes, tiebreaks: Desempates, unrated: Jugadores sin Elo, unplayed: Rondas no jugadas, playoff: Partidas de desempate, remaining: Empates que persistan, prizes: Premios}
event:
  between: El torneo se celebra del {start} al {end}.
  "on": El torneo se celebra el {start}.
  starts: El torneo comienza el {start}.
  ends: El torneo termina el {end}.
  rated: El torneo es válido para Elo FIDE.
  unrated: El torneo no es válido para Elo FIDE.
  norms: Es válido para normas de título.
  no_norms: No es válido para normas de título.
particulars:
  venue: Local de juego
  federation: Federación
  chief_arbiter: Árbitro principal
  time_control: Ritmo de juego
system:
  swiss: El torneo se juega por sistema suizo.
  round-robin: El torneo se juega por sistema de liga (todos contra todos).
  team-swiss: El torneo por equipos se juega por sistema suizo.
  team-round-robin: El torneo por equipos se juega por sistema de liga (todos contra todos).
  one_cycle: Se juega a una vuelta.
  cycles: Se juega a {n} vueltas.
  rounds: ["Se disputa {n} ronda.", "Se disputan {n} rondas."]
  players: ["Participa {n} jugador.", "Participan {n} jugadores."]
  teams: ["Participa {n} equipo.", "Participan {n} equipos."]
  boards: ["Los encuentros se juegan a {n} tablero.", "Los encuentros se juegan a {n} tableros."]
pairing:
  dutch: Los emparejamientos siguen el sistema holandés de la FIDE.
  dubov: Los emparejamientos siguen el sistema Dubov.
  burstein: Los emparejamientos siguen el sistema Burstein.
  lim: Los emparejamientos siguen el sistema Lim.
  team: Los emparejamientos siguen las reglas de la FIDE para equipos.
  berger: Los emparejamientos siguen las tablas de Berger.
  other: "Emparejamientos: {text}"
acceleration:
  none: Los emparejamientos se hacen sin aceleración.
  baku: Se usan emparejamientos acelerados por el método de Bakú.
  unnamed: Se usan emparejamientos acelerados.
  other: "Emparejamientos acelerados: {text}"
scoring:
  games: La victoria vale {win}, las tablas {draw} y la derrota {loss}.
  matches: El encuentro ganado vale {win}, el empatado {draw} y el perdido {loss}.
  MP: La puntuación principal son los puntos de match.
  GP: La puntuación principal son los puntos de partida.
byes:
  allocated: El bye asignado por el emparejamiento vale {points}.
  half: Se pueden solicitar byes de medio punto.
  half_max: ["Cada participante puede solicitar como máximo {n} bye de medio punto.", "Cada participante puede solicitar como máximo {n} byes de medio punto."]
  half_until: Los byes de medio punto se conceden hasta la ronda {n} inclusive.
  half_not_last: No se conceden byes de medio punto en la última ronda.
  half_not_in_last: No se conceden byes de medio punto en las {n} últimas rondas.
  no_half: No se permiten byes de medio punto.
  full: Se pueden conceder byes de un punto entero.
  no_full: No se conceden byes de un punto entero a petición.
ties:
  list: "En caso de empate a puntos se aplican los siguientes sistemas de desempate, por este orden:"
  order: "La clasificación se establece por los siguientes criterios, por este orden:"
  single: "En caso de empate a puntos se aplica el siguiente sistema de desempate:"
  shared: Si persiste el empate, los participantes comparten el puesto.
  play-off: Si persiste el empate, se juegan partidas de desempate.
  lots: Si persiste el empate, se decide por sorteo.
  unrated: En los desempates basados en el Elo, a los jugadores sin Elo se les asigna un Elo de {n}.
unplayed:
  reference: Las rondas no jugadas se tratan según el reglamento de desempates de la FIDE (C.07) vigente el primer día del torneo.
  reference_with_own: Las rondas no jugadas se tratan según el reglamento de desempates de la FIDE (C.07) vigente el primer día del torneo, salvo las disposiciones del organizador que siguen.
  own: Por disposición propia del organizador conforme al artículo 16.6 de C.07, {rule}.
  round_robin: Las incomparecencias cuentan como partidas jugadas, excepto todas ellas en los desempates basados en el Elo y las derrotas por incomparecencia en los de tipo B (artículo 15.2).
  results-stand: Los resultados de quien se retire se mantienen.
  cancel-under-half: Los resultados de quien se retire habiendo jugado menos de la mitad de sus partidas se anulan en la clasificación.
adjusted_score:
  standard: los byes solicitados por un rival cuentan como tablas si este falta a todas las rondas posteriores, y sus demás rondas no jugadas cuentan por los puntos otorgados
  as-scored: las rondas no jugadas de un rival cuentan por los puntos otorgados, sin ajuste
  all-draws: cada ronda no jugada de un rival cuenta como tablas
dummy:
  capped: cada ronda no jugada de un participante cuenta como una partida contra un rival ficticio con la puntuación del propio participante, como máximo la puntuación ajustada del rival previsto en una incomparecencia, y los puntos de unas tablas por el número de rondas en un bye (artículo 16.4)
  own-score: cada ronda no jugada de un participante cuenta como una partida contra un rival ficticio con la puntuación del propio participante, sin límite
  virtual-opponent: cada ronda no jugada de un participante cuenta como una partida contra un oponente virtual que empieza esa ronda con los mismos puntos, obtiene el resultado contrario y hace tablas en las rondas restantes
  zero: cada ronda no jugada de un participante cuenta como una partida contra un rival con cero puntos
  none: las rondas no jugadas de un participante no añaden nada a sus valores
cut:
  absences-first: al descartar un valor tiene prioridad la menor contribución de un bye solicitado o de una derrota por incomparecencia, salvo que sea inferior al valor que se descartaría en su lugar
  lowest: al descartar un valor, los byes solicitados y las derrotas por incomparecencia no tienen prioridad
playoff:
  held: Se prevén partidas de desempate.
  place: El empate por el puesto {places} se decide con partidas de desempate.
  places: Los empates por los puestos {places} se deciden con partidas de desempate.
  before: Estas partidas tienen prioridad sobre los sistemas de desempate.
  after: Los sistemas de desempate se aplican antes de estas partidas.
  format: Formato de las partidas de desempate
  pairing_numbers: Números de emparejamiento de las partidas de desempate
  colours: Colores de las partidas de desempate
  time_control: Ritmo de juego de las partidas de desempate
  schedule: Horario de las partidas de desempate
prizes:
  place: Puesto {n}
  none: Los premios no se reparten y se otorgan según el puesto final.
  equal: Los premios se reparten a partes iguales entre quienes tengan los mismos puntos.
  hort: Los premios se reparten por el sistema Hort. Quienes tengan los mismos puntos reciben la mitad del premio de su puesto y una parte igual de las otras mitades.
  uscf: Los premios en metálico siguen la regla 32B de US Chess. Quienes tengan los mismos puntos suman los premios a los que optan y los reparten a partes iguales.
  shared_to: Solo entran en el reparto los clasificados hasta el puesto {n} inclusive.
  minimum: Quien quede fuera de los puestos premiados solo entra si su parte llega a {amount}.
  categories_whole: Los premios por categorías se entregan íntegros a los mejores clasificados de cada una.
  things: Cada premio en especie se entrega a un solo ganador, según la clasificación final.
  one: Cada participante recibe como máximo un premio, el mayor.
  first_listed: Entre premios del mismo valor se otorga el que figura antes.
  several: Un participante puede acumular premios de varias listas.
  trophy: un trofeo ({name})
  trophies: Los trofeos siguen la clasificación final y se suman a cualquier premio.
  category: Premios de la categoría «{name}»
filters:
  all: abierta a todos
  f: jugadoras
  m: jugadores varones
  rating_below: Elo inferior a {below}
  rating_from: Elo de {least} o más
  rating_between: Elo de {least} a {most}
  unrated: solo jugadores sin Elo
  also_unrated: incluidos los jugadores sin Elo
  not_unrated: excluidos los jugadores sin Elo
  born_from: nacidos en {first} o después
  born_until: nacidos en {last} o antes
  born_between: nacidos de {first} a {last}, ambos inclusive
  born_in: nacidos en {first}
  federation: de la federación {names}
  club: del club {names}
  players: solo {names}
  number: n.º {n}
modifiers:
  cut_name: "{name} con corte {n}"
  median_name: "{name} mediano {n}"
  cut_lowest: Se descarta el valor más bajo.
  cut_round: Se descarta el valor de la ronda más temprana.
  cut_product: Se descarta la contribución del rival con menor puntuación (la menor contribución, si hay varios con esa puntuación).
  cut_highest: Se descarta también el valor más alto.
  cut_again: Este corte se hace {n} veces.
  MP: Se calcula con los puntos de match.
  GP: Se calcula con los puntos de partida.
  raised: El umbral sube {by}.
  lowered: El umbral baja {by}.
  ascending: Prevalece el valor menor.
  descending: Prevalece el valor mayor.
  fore: Todas las partidas de la última ronda se toman como tablas.
  forfeits: Solo para este valor, en una incomparecencia se computa el rival previsto.
  divisor: El divisor es {n}.
tiebreaks:
  DE: Resultado particular | los resultados de las partidas entre los participantes implicados
  WIN: Número de victorias | las rondas que dieron tantos puntos como una victoria, con o sin juego
  WON: Partidas ganadas | las partidas ganadas sobre el tablero
  BPG: Partidas con negras | las partidas jugadas sobre el tablero con las piezas negras
  BWG: Victorias con negras | las partidas ganadas sobre el tablero con las piezas negras
  PS: Progresivo | la suma de los puntos que se tenían al acabar cada ronda
  REP: Rondas que se eligió jugar | el número de rondas, menos los byes de medio punto o de cero puntos y las derrotas por incomparecencia
  STD: Puntos estándar | los resultados contados como 1, ½ y 0
  TPN: Número de emparejamiento | el número definitivo del participante en la lista inicial
  BH: Buchholz | la suma de las puntuaciones de los rivales
  AOB: Media del Buchholz de los rivales | el promedio del Buchholz de los rivales con los que se jugó
  FB: Buchholz anticipado | la suma de las puntuaciones de los rivales, con todas las partidas de la última ronda tomadas como tablas
  SB: Sonneborn-Berger | la suma de la puntuación de cada rival multiplicada por los puntos obtenidos contra él
  KS: Sistema Koya | los puntos obtenidos contra quienes lograron al menos la mitad de la puntuación posible
  ARO: Elo medio de los rivales | el promedio redondeado del Elo de los rivales con los que se jugó
  TPR: Performance | el promedio del Elo de los rivales, corregido con la tabla de la FIDE según el porcentaje obtenido
  PTP: Performance perfecta | el menor Elo con el que cabe esperar los puntos logrados sobre el tablero
  APRO: Performance media de los rivales | el promedio redondeado de la performance de los rivales con los que se jugó
  APPO: Performance perfecta media de los rivales | el promedio redondeado de la performance perfecta de los rivales con los que se jugó
  RTNG: Elo | el Elo del propio participante
  BC: Recuento por tableros | la suma del número de cada tablero por los puntos logrados en él, siendo mejor la suma menor
  TBR: Resultados de los primeros tableros | los puntos del tablero más alto en el que los equipos difieren
  BBE: Eliminación del último tablero | los puntos de todos los tableros salvo el último, quitando más tableros desde abajo hasta que haya diferencia
  MPvGP: Puntuación secundaria | de los puntos de match y los de partida, los que no son la puntuación principal
  EMMSB: Sonneborn-Berger extendido | la suma de los puntos de match de cada rival por los puntos de match obtenidos contra él
  EMGSB: Sonneborn-Berger extendido | la suma de los puntos de match de cada rival por los puntos de partida obtenidos contra él
  EGMSB: Sonneborn-Berger extendido | la suma de los puntos de partida de cada rival por los puntos de match obtenidos contra él
  EGGSB: Sonneborn-Berger extendido | la suma de los puntos de partida de cada rival por los puntos de partida obtenidos contra él
  EDE: Resultado particular extendido | los encuentros entre los equipos implicados, por la puntuación principal y, cuando haga falta, por la secundaria
  EDEBT: Resultado particular extendido | {EDE}, con los artículos 12.1 y 12.2 de C.07 para separar a dos equipos
  EDEBB: Resultado particular extendido | {EDE}, con los artículos 12.1 y 12.3 de C.07 para separar a dos equipos
  EDET: Resultado particular extendido | {EDE}, con el artículo 12.2 de C.07 para separar a dos equipos
  EDEB: Resultado particular extendido | {EDE}, con el artículo 12.3 de C.07 para separar a dos equipos
  SSSC: Combinación de puntos y fuerza de los rivales | la puntuación secundaria más el total de las puntuaciones principales de los rivales entre un divisor fijo (artículo 13.4)
  PTS: Puntos | los puntos obtenidos en el torneo
  MPTS: Puntos de match | los puntos por encuentros ganados y empatados
  GPTS: Puntos de partida | la suma de los puntos de los jugadores del equipo
  USCF_MM: Mediana modificada US Chess | {USCF_SOLKOFF}, sin la más baja para quien supera el 50%, la más alta para quien no llega y ambas con el 50% (dos valores por uno desde nueve rondas)
  USCF_SOLKOFF: Solkoff US Chess | la suma de las puntuaciones de los rivales, con sus partidas no jugadas contadas como tablas
  USCF_CUM: Acumulativo US Chess | {PS}, menos los puntos de partidas no jugadas
  USCF_MEDIAN: Mediana US Chess | {USCF_SOLKOFF}, sin la más alta ni la más baja (dos de cada desde nueve rondas)
  USCF_KASHDAN: Kashdan US Chess | 4 por cada victoria, 2 por tablas y 1 por derrota sobre el tablero
  USCF_OPP_CUM: Acumulativo de los rivales US Chess | la suma de los valores acumulativos de los rivales
  OLYMPIAD_SB: Sonneborn-Berger olímpico | {EMGSB}, sin el bye o, en su defecto, la menor contribución entre los rivales con menos puntos de match
  OLYMPIAD_BH: Suma olímpica de los puntos de los rivales | la suma de los puntos de match de los rivales, sin el bye o, en su defecto, el valor más bajo
