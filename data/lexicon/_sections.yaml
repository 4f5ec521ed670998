# Words by which a festival or rule book names its sections, beside each language's `section`.
#   name    names a section
#   pace    names a section too, except in a sentence about a play-off
#   kind    tells individual events from team events
#   generic is part of a name but tells none from another: "Group A" is "the A section"
#   other   holds a section's word in another sense
en:
  name: opens | veteran+
  pace: blitz | rapid | rapidplay | bullet
  kind: individual | team (event+ | tournament+ | championship+ | competition+)
  generic: group | section | division | tournament+ | event+ | championship+ | competition+
  other: >-
    an (open | individual) | a team _ | open (to | for | until | on) | (is | are | be) (open | closed | final) | (GM | IM) (norm+ | title+)
    | final (round+ | standing+ | ranking+ | score+ | result+ | day | place+ | decision | order)
    | individual (game+ | result+ | encounter+ | score+) | (blitz | rapid) (rating+ | rated | game+)
de:
  pace: blitz | blitzschach* | blitzturnier+ | blitzmeister* | schnellschach* | schnellturnier+
  kind: einzelturnier+ | einzelmeister* | mannschaftsturnier+ | mannschaftsmeister*
  generic: gruppe | turnier+ | klasse | kategorie
  other: (ein | als) open | (GM | IM) (norm+ | titel)
es:
  pace: blitz | relámpago | rápidas | ajedrez (rápido | activo)
  kind: (torneo+ | campeonato+) (individual+ | por equipos)
  generic: grupo | torneo+ | sección | categoría | división | campeonato+ | fase
  other: un (open | abierto) | abierto (a | al | para) | (norma+ | título+) de GM | elo (blitz | rápidas)
fr:
  pace: blitz | tournoi+ rapide+
  kind: (tournoi+ | championnat+) (individuel+ | par équipe+) | phase+ (départementale+ | régionale+)
  generic: groupe | tournoi+ | poule | section | championnat+ | phase+
  other: (un | en) open | (norme+ | titre+) de (GM | MI)
    | (égalité | ronde | place) finale | arbitre principal | elo blitz
it:
  pace: blitz | lampo | semilampo | rapid
  kind: (torneo | tornei | campionato | campionati) (individual* | a squadre)
  generic: gruppo | torneo | tornei | girone | sezione | serie | campionato
  other: un open | (classifica | graduatoria | turno | punteggio) finale | elo (blitz | rapid)
pt:
  pace: blitz | relâmpago | rápidas | xadrez rápido
  kind: (torneio+ | campeonato+) (individua* | por (equipes | equipas))
  generic: grupo | torneio+ | seção | secção | categoria | divisão | série | campeonato+ | fase
  other: um (open | aberto) | aberto (a | ao | aos | para) | (norma+ | título+) de GM | rating blitz
ru:
  pace: блиц* | рапид+ | быстр+ шахмат+
  kind: (личн+ | командн+) (турнир+ | первенств+ | чемпионат+ | соревновани+)
  generic: групп+ | турнир+ | лиг+ | соревновани+
  other: финальн+ (таблиц+ | тур+)
