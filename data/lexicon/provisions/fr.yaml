# Whole regulations. The two sections below are tagged in a pass of their own.
numeral:
  1: un | une | premier | première+
  2: deux | deuxième | second+
  3: trois | troisième
  4: quatre | quatrième
  5: cinq | cinquième
  6: six | sixième
  7: sept | septième
  8: huit | huitième
  9: neuf | neuvième
  10: dix | dixième
  11: onze | onzième
  12: douze | douzième
  13: treize
  14: quatorze

weekday:
  1: lundi
  2: mardi
  3: mercredi
  4: jeudi
  5: vendredi
  6: samedi
  7: dimanche

provisions:
  refers: (voir | cf | selon | conformément | se reporter | se référer | prévu+ | défini+) [à | au | aux | par | dans]
    [le | les] (règlement+ | statuts | livre de la fédération)
  ordering: ordre
  selection: invités | sélectionnable+ | sélectionné+ | sélection (des | pour) | liste d attente | wild card+
  # The event
  round: ronde | rd | tour
  rounds: rondes | tours | nombre de (rondes | tours)
  nth: >-
    er | re | ère | e | ème | nde | premier+ | première+ | deuxième | second+ | troisième
    | quatrième | cinquième | sixième | septième | huitième | neuvième | dixième | onzième | douzième
  participants: $who | nombre (de | d) $who
  individual: individuel | individuelle
  double-cycle: >-
    aller [et] retour | double (ronde+ | tour | toutes rondes | round robin) | deux fois (tous les
    autres | chacun)
  takes-place: >-
    déroul* | (a | aura | auront) lieu | se (tient | tiendra | joue | jouera | dispute | disputera)
    | date | dates | quand | organise+ | disputé+
  date-link: au | à | et | le | du | er | jusqu au
  opens: début* | commenc*
  closes: fin | se termin* | s achèv*
  deadline: >-
    date limite | *inscri* | paiement+ | droits | au plus tard
    | hébergement | réservation+ | arrivée | rembours* | liste elo | tarif+ | mis+
    à jour
  born: nés | née+ | né (en | le | après | avant) | naissance
  posted: publié+ | modifié+ | rédigé+ | posté+ | fait à
  spare-date: date+ de (secours | réserve | report) | rattrapage
  bounds: (après | depuis | avant | pour) le
  occasion: rapide | blitz | invitation
  yearly: chaque (année | saison) | saison en cours
  timetable: calendrier | horaire+ | programme
  a-day: par (jour | journée | soirée)
  placing: place | places
  top-place: titre
  accelerated: accélér* | SAD
  rated: homologu* | (compt* | comptabilisé+) pour (le | l) (classement | elo)
  not-rated: >-
    (non | pas) homologu* | sans homologation | pas (comptabilisé+ | pris+ en compte) pour (le | l)
    (classement | elo) | ne compt* pas pour (le | l) (classement | elo)
  norm: norme+
  dutch: (système | suisse | variante) (hollandais+ | néerlandais+ | dutch) | fide dutch

  # Byes and scoring
  half-point: "[un] demi point+"
  full-point: (un | 1) point [entier] | point (entier | complet)
  odd-player: impair+ | non apparié+ | sans adversaire
  last: dernier+ | dernière+
  more-than: plus (de | d)
  at-latest: au plus tard | pas après | pas au delà
  takes-back: annul* | révo* | irrévoc* | retir*
  at-most: max | maximum | au plus | pas plus (de | d) | limit* | seul+ | seulement
  primary-score: score principal
  points: point+ | pt | pts
  win: victoire+ | gain | partie gagnée
  draw: nulle+ | nul
  loss: défaite+ | perte | partie perdue

  # Play-offs, unrated players and prizes
  arrangement: numéro+ (d appariement | de départ) | couleur+ | cadence | horaire+
  format: formule | format
  precedes: (prime | priment | priorité | prioritaire+) sur | précède | précèdent | avant [le]
  minutes: minute+ | min | mn
  games: partie+ | match+
  colours: couleur+ | blancs
  unrated: non classé+ | (des | les | de | aux | joueur+) nc | (sans | pas (de | d)) ($rating | classement)
  prize: prix | récompense+ | dotation
  money: euro+ | franc+ | chf | dollar+ | espèces | numéraire | argent
  equally: >-
    (à | en) parts égales | équitablement | également (partagé+ | réparti+) | (partagé+ | réparti+)
    également
  undivided: >-
    indivisible+ | (non | pas | jamais) (partagé+ | divisé+ | partageable+) | (sans | pas de
    | aucun) partage | à la place

  # No fixed list
  program: logiciel+ | programme | ordinateur | papi
  defaults: >-
    par défaut | habituel+ | habituelle+ | usuel+ | usuelle+ | standard+ | classique+ | d usage
  announced-later: >-
    (sera | seront) (annoncé+ | communiqué+ | affiché+ | publié+ | précisé+ | choisi+) | à (définir
    | déterminer | préciser | confirmer) | ultérieurement | discrétion | (décidé+ | déterminé+
    | fixé+ | défini+) par l (arbitre | organisat*)
  order: ordre
  before-start: >-
    avant (le (début | tournoi | lancement) | la (première ronde | ronde 1 | 1 (re | ère) ronde))
    | à l avance | cérémonie d ouverture | réunion technique

  # Words in or next to a tie-break's name that leave the calculation open.
  vague: tronqué+ | réduit | $buchholz (cut | ajusté | modifié | corrigé | moyen)
  option: option | code | $tiebreak (n | no | numéro)
