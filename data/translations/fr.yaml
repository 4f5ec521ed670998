# French wording, by rule. No native speaker has reviewed it. The keys: docs/fixes.md.
buchholz-in-round-robin:
  wording: >-
    {% if tiebreak.teams %}Les ex æquo sont départagés par l'autre score d'équipe, puis par la
    confrontation directe.{% else %}Les ex æquo sont départagés par la confrontation directe, le
    nombre de victoires, le Sonneborn-Berger et le système Koya, dans cet ordre.{% endif %}
drawing-of-lots:
  wording: >-
    Si l'égalité persiste, le plus petit numéro d'appariement (TPN) l'emporte.
  sentence: >-
    Si l'égalité persiste, la place est partagée.
  step: '(?i)(?:\b(?:un |le )?tirage au sort)\b'
forfeits-as-games:
  wording: >-
    Dans un tournoi toutes rondes, les forfaits comptent comme des parties jouées, sauf que tous
    restent non joués pour les départages fondés sur le classement Elo, et les défaites par
    forfait pour ceux fondés sur les propres résultats du joueur (C.07, article 15.2).
games-elected-to-play:
  wording: >-
    Rondes que l'on a choisi de jouer (REP)
removed-article:
  wording: >-
    Les troncatures et les médianes s'appliquent selon les articles 14 et 16 du règlement des
    départages de la FIDE (C.07).
sb-cut-excludes-opponent:
  wording: >-
    Sonneborn-Berger Cut 1, tel que le définit le règlement des départages de la FIDE (C.07).
superseded-edition:
  wording: >-
    Les ex æquo sont départagés selon le règlement des départages de la FIDE (C.07) en vigueur le
    premier jour du tournoi.
uncapped-dummy:
  wording: >-
    {% if statement.round_robin %}Les rondes non jouées sont traitées selon l'article 15 du
    règlement des départages de la FIDE (C.07).{% else %}Une ronde non jouée compte comme une
    partie contre un adversaire fictif ayant le score final du joueur lui-même, mais au maximum le
    score ajusté de l'adversaire prévu (forfaits) ou les points d'une nulle multipliés par le
    nombre de rondes (exempts).{% endif %}
virtual-opponent-formula:
  wording: >-
    Les rondes non jouées sont traitées selon l'article {{ 15 if statement.round_robin else 16 }}
    du règlement des départages de la FIDE (C.07).
rounds-not-declared:
  wording: >-
    Le tournoi se joue au système suisse en {{ event.rounds or 9 }} rondes.
pairing-system-not-named:
  wording: >-
    {% if not event.teams %}Les appariements suivent le système hollandais de la FIDE (C.04.3).{%
    endif %}
list-can-run-out:
  wording: >-
    Si l'égalité persiste, la place est partagée et ses prix sont répartis à parts égales.
no-rule-for-unrated:
  wording: >-
    Dans les départages fondés sur le classement Elo, un joueur non classé compte pour 1400.
ratings-may-change:
  wording: >-
    Les départages utilisent le classement Elo du premier jour du tournoi.
team-score-not-named:
  wording: >-
    Les équipes sont classées selon les points de match.
last-round-half-point-bye:
  wording: >-
    Aucun bye d'un demi-point n'est accordé à la dernière ronde.
acceleration-not-approved:
  wording: >-
    Les appariements sont accélérés selon la méthode de Bakou (FIDE C.04.7).
bye-value-not-fixed:
  wording: >-
    Le joueur exempt marque les points d'une victoire.
prize-sharing-not-stated:
  wording: >-
    Les prix en espèces sont partagés à parts égales entre les participants ayant le même nombre de points.
prize-unrated-not-stated:
  wording: >-
    Les joueurs non classés ne peuvent pas recevoir de prix par catégorie Elo.
