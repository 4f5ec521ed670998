# Spanish wording, by rule. No native speaker has reviewed it. The keys: docs/fixes.md.
buchholz-in-round-robin:
  wording: >-
    {% if tiebreak.teams %}Los empates se resuelven por la otra puntuación del equipo y después
    por el encuentro directo.{% else %}Los empates se resuelven por encuentro directo, número de
    victorias, Sonneborn-Berger y sistema Koya, en este orden.{% endif %}
drawing-of-lots:
  wording: >-
    Si persiste el empate, decide el número de emparejamiento (TPN), empezando por el más bajo.
  sentence: >-
    Si persiste el empate, el puesto se comparte.
  step: '(?i)(?:(?<!\bde\s)\b(?:(?:un |el )?sorteo))\b'
forfeits-as-games:
  wording: >-
    En un torneo round robin, las incomparecencias cuentan como partidas jugadas, excepto que
    todas siguen siendo no jugadas para los desempates basados en el rating, y las derrotas por
    incomparecencia para los basados en los resultados propios (C.07, artículo 15.2).
games-elected-to-play:
  wording: >-
    Rondas que se eligió jugar (REP)
removed-article:
  wording: >-
    Los cortes y las medianas se aplican según los artículos 14 y 16 del Reglamento de Desempates
    de la FIDE (C.07).
sb-cut-excludes-opponent:
  wording: >-
    Sonneborn-Berger Cut 1, como lo define el Reglamento de Desempates de la FIDE (C.07).
superseded-edition:
  wording: >-
    Los empates se resuelven según el Reglamento de Desempates de la FIDE (C.07) vigente el primer
    día del torneo.
uncapped-dummy:
  wording: >-
    {% if statement.round_robin %}Las rondas no jugadas se tratan según el artículo 15 del
    Reglamento de Desempates de la FIDE (C.07).{% else %}Una ronda no jugada cuenta como una
    partida contra un oponente ficticio con la puntuación final del propio jugador, pero como
    máximo la puntuación ajustada del rival previsto (incomparecencias) o los puntos de unas
    tablas multiplicados por el número de rondas (byes).{% endif %}
virtual-opponent-formula:
  wording: >-
    Las rondas no jugadas se tratan según el artículo {{ 15 if statement.round_robin else 16 }}
    del Reglamento de Desempates de la FIDE (C.07).
rounds-not-declared:
  wording: >-
    El torneo se juega por sistema suizo a {{ event.rounds or 9 }} rondas.
pairing-system-not-named:
  wording: >-
    {% if not event.teams %}Los emparejamientos se hacen por el sistema holandés de la FIDE
    (C.04.3).{% endif %}
list-can-run-out:
  wording: >-
    Si persiste el empate, se comparte el puesto y sus premios se reparten a partes iguales.
no-rule-for-unrated:
  wording: >-
    En los desempates basados en el Elo, un jugador sin Elo cuenta como 1400.
ratings-may-change:
  wording: >-
    Los desempates usan el Elo del primer día del torneo.
team-score-not-named:
  wording: >-
    Los equipos se clasifican por puntos de encuentro.
last-round-half-point-bye:
  wording: >-
    No se permite un bye de medio punto en la última ronda.
acceleration-not-approved:
  wording: >-
    Los emparejamientos se aceleran por el método de Bakú (FIDE C.04.7).
bye-value-not-fixed:
  wording: >-
    El bye asignado por emparejamiento vale los puntos de una victoria.
prize-sharing-not-stated:
  wording: >-
    Los premios en metálico se reparten a partes iguales entre quienes tengan los mismos puntos.
prize-unrated-not-stated:
  wording: >-
    Los jugadores sin Elo no optan a los premios por tramos de Elo.
