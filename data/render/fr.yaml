# The words of `c07lint render`. Notation: docs/render.md.
plural: 0 if n < 2 else 1
decimal: ","
and: et
or: ou
date: "{day} {month} {year}"
first_day: 1er
months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
title: "{name} : règlement"
untitled: Règlement du tournoi
entry: "{name} : {text}"
points: ["{n} point", "{n} points"]
match_points: ["{n} point de match", "{n} points de match"]
game_points: ["{n} point de partie", "{n} points de partie"]
headings: {system: Formule, byes: Exempts et byes, tiebreaks: Départages, unrated: Joueurs non classés, unplayed: Rondes non jouées, playoff: Barrage, remaining: Égalité persistante, prizes: Prix}
event:
  between: Le tournoi se déroule du {start} au {end}.
  "on": Le tournoi se déroule le {start}.
  starts: Le tournoi commence le {start}.
  ends: Le tournoi se termine le {end}.
  rated: Le tournoi est homologué FIDE.
  unrated: Le tournoi n'est pas homologué FIDE.
  norms: Des normes de titre sont possibles.
  no_norms: Aucune norme de titre n'est possible.
particulars:
  venue: Lieu
  federation: Fédération
  chief_arbiter: Arbitre principal
  time_control: Cadence
system:
  swiss: Le tournoi se joue au système suisse.
  round-robin: Le tournoi se joue en toutes rondes.
  team-swiss: Le tournoi par équipes se joue au système suisse.
  team-round-robin: Le tournoi par équipes se joue en toutes rondes.
  one_cycle: Les adversaires se rencontrent une fois.
  cycles: Les adversaires se rencontrent {n} fois.
  rounds: ["Il se dispute en {n} ronde.", "Il se dispute en {n} rondes."]
  players: ["Il réunit {n} joueur.", "Il réunit {n} joueurs."]
  teams: ["Il réunit {n} équipe.", "Il réunit {n} équipes."]
  boards: ["Les matchs se jouent sur {n} échiquier.", "Les matchs se jouent sur {n} échiquiers."]
pairing:
  dutch: Les appariements suivent le système hollandais de la FIDE.
  dubov: Les appariements suivent le système Dubov.
  burstein: Les appariements suivent le système Burstein.
  lim: Les appariements suivent le système Lim.
  team: Les appariements suivent les règles de la FIDE pour les équipes.
  berger: Les appariements suivent les tables de Berger.
  other: "Appariements : {text}"
acceleration:
  none: Les appariements ne sont pas accélérés.
  baku: Les appariements sont accélérés selon la méthode Baku.
  unnamed: Les appariements sont accélérés.
  other: "Appariements accélérés : {text}"
scoring:
  games: Une victoire vaut {win}, une nulle {draw} et une défaite {loss}.
  matches: Un match gagné vaut {win}, un match nul {draw} et un match perdu {loss}.
  MP: Le score principal est celui des points de match.
  GP: Le score principal est celui des points de partie.
byes:
  allocated: L'exempt désigné par l'appariement reçoit {points}.
  half: Des byes d'un demi-point peuvent être demandés.
  half_max: ["Chaque participant peut demander au maximum {n} bye d'un demi-point.", "Chaque participant peut demander au maximum {n} byes d'un demi-point."]
  half_until: Les byes d'un demi-point sont accordés jusqu'à la ronde {n} incluse.
  half_not_last: Aucun bye d'un demi-point n'est accordé à la dernière ronde.
  half_not_in_last: Aucun bye d'un demi-point n'est accordé dans les {n} dernières rondes.
  no_half: Les byes d'un demi-point ne sont pas autorisés.
  full: Des byes d'un point entier peuvent être accordés.
  no_full: Aucun bye d'un point entier n'est accordé sur demande.
ties:
  list: "En cas d'égalité de points, les départages suivants s'appliquent dans cet ordre :"
  order: "Le classement est établi selon les critères suivants, dans cet ordre :"
  single: "En cas d'égalité de points, le départage suivant s'applique :"
  shared: Si l'égalité persiste, les participants partagent la place.
  play-off: Si l'égalité persiste, un match de barrage est disputé.
  lots: Si l'égalité persiste, un tirage au sort décide.
  unrated: Dans les départages fondés sur l'Elo, les joueurs non classés sont comptés à {n}.
unplayed:
  reference: Les rondes non jouées sont traitées selon les règles de départage de la FIDE (C.07) en vigueur le premier jour du tournoi.
  reference_with_own: Les rondes non jouées sont traitées selon les règles de départage de la FIDE (C.07) en vigueur le premier jour du tournoi, sous réserve des dispositions de l'organisateur ci-dessous.
  own: Par disposition propre de l'organisateur au titre de l'article 16.6 de C.07, {rule}.
  round_robin: Les forfaits comptent comme des parties jouées, sauf tous les forfaits dans les départages fondés sur l'Elo et les défaites par forfait dans ceux de type B (article 15.2).
  results-stand: Les résultats d'un participant qui abandonne le tournoi sont maintenus.
  cancel-under-half: Les résultats d'un participant qui abandonne le tournoi après avoir joué moins de la moitié de ses parties sont annulés au classement.
adjusted_score:
  standard: les byes demandés par un adversaire comptent comme des nulles s'il est absent à toutes les rondes suivantes, et ses autres rondes non jouées comptent pour les points attribués
  as-scored: les rondes non jouées d'un adversaire comptent pour les points attribués, sans ajustement
  all-draws: chaque ronde non jouée d'un adversaire compte comme une nulle
dummy:
  capped: chaque ronde non jouée d'un participant compte comme une partie contre un adversaire fictif ayant le propre score du participant, plafonné au score ajusté de l'adversaire prévu pour un forfait, et aux points d'une nulle multipliés par le nombre de rondes pour un bye (article 16.4)
  own-score: chaque ronde non jouée d'un participant compte comme une partie contre un adversaire fictif ayant le propre score du participant, sans plafond
  virtual-opponent: chaque ronde non jouée d'un participant compte comme une partie contre un adversaire virtuel qui commence cette ronde avec autant de points, obtient le résultat inverse et fait nulle dans toutes les rondes restantes
  zero: chaque ronde non jouée d'un participant compte comme une partie contre un adversaire à zéro point
  none: les rondes non jouées d'un participant n'ajoutent rien à ses valeurs
cut:
  absences-first: lorsqu'une valeur est retirée, la plus petite contribution d'un bye demandé ou d'une défaite par forfait l'est en priorité, sauf si elle est inférieure à la valeur normalement retirée
  lowest: lorsqu'une valeur est retirée, les byes demandés et les défaites par forfait n'ont aucune priorité
playoff:
  held: Un match de barrage est prévu.
  place: Une égalité pour la place {places} donne lieu à un match de barrage.
  places: Une égalité pour les places {places} donne lieu à un match de barrage.
  before: Le barrage prime sur les départages.
  after: Les départages s'appliquent avant le barrage.
  format: Formule du barrage
  pairing_numbers: Numéros d'appariement du barrage
  colours: Couleurs du barrage
  time_control: Cadence du barrage
  schedule: Horaire du barrage
prizes:
  place: Place {n}
  none: Les prix ne sont pas partagés et sont attribués à la place.
  equal: Les prix sont partagés à parts égales entre les participants ayant le même nombre de points.
  hort: Les prix sont partagés au système Hort. Les participants ayant le même nombre de points reçoivent chacun la moitié du prix de leur place et une part égale des autres moitiés.
  uscf: Les prix en espèces suivent la règle 32B d'US Chess. Les participants ayant le même nombre de points mettent en commun les prix auxquels ils peuvent prétendre et les partagent à parts égales.
  shared_to: Seuls les participants classés jusqu'à la place {n} incluse entrent dans le partage.
  minimum: Un participant classé hors des places primées n'y entre que si sa part atteint {amount}.
  categories_whole: Les prix par catégorie reviennent en entier aux mieux classés de chacune.
  things: Chaque prix en nature revient à un seul gagnant, selon le classement final.
  one: Chaque participant reçoit au plus un prix, le plus élevé.
  first_listed: Entre des prix de même valeur, le premier cité est attribué.
  several: Un participant peut cumuler des prix de plusieurs listes.
  trophy: un trophée ({name})
  trophies: Les trophées suivent le classement final et s'ajoutent à tout prix gagné.
  category: Prix de la catégorie « {name} »
filters:
  all: ouverte à tous
  f: joueuses
  m: joueurs masculins
  rating_below: Elo inférieur à {below}
  rating_from: Elo de {least} ou plus
  rating_between: Elo de {least} à {most}
  unrated: joueurs non classés uniquement
  also_unrated: joueurs non classés inclus
  not_unrated: joueurs non classés exclus
  born_from: nés en {first} ou après
  born_until: nés en {last} ou avant
  born_between: nés de {first} à {last} inclus
  born_in: nés en {first}
  federation: de la fédération {names}
  club: du club {names}
  players: uniquement {names}
  number: n° {n}
modifiers:
  cut_name: "{name} tronqué {n}"
  median_name: "{name} médian {n}"
  cut_lowest: La valeur la plus basse est retirée.
  cut_round: La valeur de la ronde la plus ancienne est retirée.
  cut_product: La contribution de l'adversaire au score le plus bas est retirée (la plus petite contribution, si plusieurs ont ce score).
  cut_highest: La valeur la plus haute est également retirée.
  cut_again: Ce retrait est effectué {n} fois.
  MP: Le calcul porte sur les points de match.
  GP: Le calcul porte sur les points de partie.
  raised: Le seuil est relevé de {by}.
  lowered: Le seuil est abaissé de {by}.
  ascending: La valeur la plus petite l'emporte.
  descending: La valeur la plus grande l'emporte.
  fore: Toutes les parties de la dernière ronde sont supposées nulles.
  forfeits: Pour cette seule valeur, l'adversaire prévu est retenu en cas de forfait.
  divisor: Le diviseur est {n}.
tiebreaks:
  DE: Confrontation directe | les résultats des parties entre les participants concernés
  WIN: Nombre de victoires | les rondes, jouées ou non, qui ont rapporté autant de points qu'une victoire
  WON: Nombre de parties gagnées | les parties gagnées sur l'échiquier
  BPG: Parties avec les Noirs | les parties jouées sur l'échiquier avec les Noirs
  BWG: Victoires avec les Noirs | les parties gagnées sur l'échiquier avec les Noirs
  PS: Cumulatif | la somme des scores atteints à l'issue de chaque ronde
  REP: Rondes que l'on a choisi de jouer | le nombre de rondes, moins les byes d'un demi-point ou de zéro point et les défaites par forfait
  STD: Points standard | les résultats comptés 1, ½ et 0
  TPN: Numéro d'appariement | le numéro définitif du participant dans la liste de départ
  BH: Buchholz | la somme des scores des adversaires
  AOB: Moyenne des Buchholz des adversaires | la moyenne des Buchholz des adversaires rencontrés sur l'échiquier
  FB: Buchholz anticipé | la somme des scores des adversaires, toutes les parties de la dernière ronde étant supposées nulles
  SB: Sonneborn-Berger | la somme des scores de chaque adversaire multipliés par les points marqués contre lui
  KS: Système Koya | les points marqués contre ceux qui ont obtenu au moins la moitié du score possible
  ARO: Elo moyen des adversaires | la moyenne arrondie des Elo des adversaires rencontrés sur l'échiquier
  TPR: Performance | la moyenne des Elo des adversaires, corrigée par la table de la FIDE selon le pourcentage réalisé
  PTP: Performance parfaite | le plus petit Elo pour lequel le score réalisé sur l'échiquier est attendu
  APRO: Performance moyenne des adversaires | la moyenne arrondie des performances des adversaires rencontrés sur l'échiquier
  APPO: Performance parfaite moyenne des adversaires | la moyenne arrondie des performances parfaites des adversaires rencontrés sur l'échiquier
  RTNG: Classement Elo | l'Elo du participant lui-même
  BC: Décompte par échiquier | la somme des numéros d'échiquier multipliés par les points qui y sont marqués, la plus petite somme l'emportant
  TBR: Résultats aux premiers échiquiers | les points au plus haut échiquier où les équipes diffèrent
  BBE: Élimination du dernier échiquier | les points de tous les échiquiers sauf le dernier, d'autres étant retirés par le bas jusqu'à obtenir une différence
  MPvGP: Score secondaire | des points de match et des points de partie, ceux qui ne forment pas le score principal
  EMMSB: Sonneborn-Berger étendu | la somme des points de match de chaque adversaire multipliés par les points de match marqués contre lui
  EMGSB: Sonneborn-Berger étendu | la somme des points de match de chaque adversaire multipliés par les points de partie marqués contre lui
  EGMSB: Sonneborn-Berger étendu | la somme des points de partie de chaque adversaire multipliés par les points de match marqués contre lui
  EGGSB: Sonneborn-Berger étendu | la somme des points de partie de chaque adversaire multipliés par les points de partie marqués contre lui
  EDE: Confrontation directe étendue | les matchs entre les équipes concernées, selon le score principal et au besoin le score secondaire
  EDEBT: Confrontation directe étendue | {EDE}, avec les articles 12.1 et 12.2 de C.07 pour séparer deux équipes
  EDEBB: Confrontation directe étendue | {EDE}, avec les articles 12.1 et 12.3 de C.07 pour séparer deux équipes
  EDET: Confrontation directe étendue | {EDE}, avec l'article 12.2 de C.07 pour séparer deux équipes
  EDEB: Confrontation directe étendue | {EDE}, avec l'article 12.3 de C.07 pour séparer deux équipes
  SSSC: Combinaison des scores et de la force des adversaires | le score secondaire, plus le total des scores principaux des adversaires divisé par un nombre fixe (article 13.4)
  PTS: Points | les points marqués dans le tournoi
  MPTS: Points de match | les points des matchs gagnés et nuls
  GPTS: Points de partie | la somme des points des joueurs de l'équipe
  USCF_MM: Médian modifié US Chess | {USCF_SOLKOFF}, sans le plus bas au-dessus de 50 %, le plus haut en dessous, et les deux à 50 % (deux valeurs pour une à partir de neuf rondes)
  USCF_SOLKOFF: Solkoff US Chess | la somme des scores des adversaires, leurs parties non jouées comptant comme nulles
  USCF_CUM: Cumulatif US Chess | {PS}, moins les points des parties non jouées
  USCF_MEDIAN: Médian US Chess | {USCF_SOLKOFF}, sans le plus haut ni le plus bas (deux de chaque à partir de neuf rondes)
  USCF_KASHDAN: Kashdan US Chess | 4 par victoire, 2 par nulle et 1 par défaite sur l'échiquier
  USCF_OPP_CUM: Cumulatif des adversaires US Chess | la somme des valeurs cumulées des adversaires
  OLYMPIAD_SB: Sonneborn-Berger olympique | {EMGSB}, sans l'exemption ou, à défaut, la plus petite contribution parmi les adversaires ayant le moins de points de match
  OLYMPIAD_BH: Somme olympique des points des adversaires | la somme des points de match des adversaires, sans l'exemption ou, à défaut, la valeur la plus basse
