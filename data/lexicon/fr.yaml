# French. Notation and the meaning of each section: docs/languages.md.
frequent: >-
  le la les un une des du de au aux et ou est sont sera seront être été par pour dans en sur avec
  sans ne pas qui que ce cette ces il ils elle se son sa ses leur leurs puis si cas entre chaque
  tous toutes tout plus selon après avant lors joueur joueurs partie parties ronde rondes points
  tournoi système suisse départage départages départagés égalité classement règlement prix nombre
  victoires adversaire adversaires tronqué cumulatif tirage sort
---
endings: s e es x nt ent
day_first: true
abbreviations: tr art al chap cf no nb env max min moy éd janv févr avr juil sept oct nov déc
unfinished: >-
  le la les l un une des du de d au aux et ou par pour dans en sur avec sans à puis que qui est sont
  son sa ses leur leurs contre entre selon article fide
numbered: >-
  tr tronqué cut moins ronde rondes article art section échiquier table type groupe place du le au
  de départage

parts:
  opp: adversaire+ | opposant+
  who: joueur+ | joueuse+ | participant+ | équipe+ | concurrent+
  the: le | la | les | l
  a: un | une
  of: de | d | du | des | de (la | l | ses | leurs | son | leur | tous (les | ses | leurs) | chaque)
  score: score+ | point+ | total | totaux | pointage+
  more: >-
    [plus grand+ | meilleur] (nombre | nb | nbr | nbre) [total] (de | d | des) | [le] plus
    (de | d)
  exaequo: ex (aequo+ | æquo+ | eaquo+ | equo+ | œquo+ | oequo+) | exaequo+ | exæquo+
  tied: $exaequo | à égalité | concerné+ | à départager | en cause
  among: entre (eux | elles | [les] [deux] ($who [$tied] | $tied | intéressés))
  black: "[les] (noirs | pièces noires)"
  rating: "[classement+ | cote+] elo+ [fide] | cote+"
  tiebreak: départage+ | tiebreak+ | tie (break+ | breaker+) | bris d égalité
  nth: >-
    premier | première | deuxième | second+ | troisième | quatrième | cinquième | dernier | dernière
    | % (er | re | ère | e | ème | eme | nd | nde)
  ordinal: >-
    $nth ($tiebreak | critère [de départage]) | ($tiebreak | critère) [n | no] (1 | 2 | 3 | 4 | 5)
  game: partie+ | résultat+ | match+ | rencontre+ | victoire+ | défaite+ | ronde+ | gain+
  played: joué+ | disputé+
  usual: >-
    normal+ | normaux | ordinaire+ | régulier+ | réel | réels | réelle+ | classique+ | effectif+
    | effective+ | [réellement | effectivement | normalement | régulièrement] $played | $board
    | véritable+ | à part entière | quelconque+
  board: (sur | à | devant) l échiquier
  settle: >-
    départagé+ | départager | départagent | départagera | départageront | décid* | tranch*
    | détermin* | désign* | sépar*
  be: est | sont | sera | seront | soit | être | étant | (a | ont) été
  ne: ne | n
  used: >-
    utilisé+ | appliqué+ | employé+ | retenu+ | calculé+ | applicable+ | valable+ | autorisé+
    | admis+ | prévu+ | pertinent+ | adapté+ | pratiqué+ | en vigueur | d actualité | de mise
    | effectué+ | organisé+ | pris+ en compte
  forfeit-loss: (défaite+ | perte+ | perdu+) par forfait
  equal-score: >-
    (même+ | identique+ | égal) [nombre de | total de] $score | $score [final+] (identique+ | égal+
    | égaux)
  points: "[$more | total (de | des)] (points | score) [marqué+ | obtenu+]"
  planned: prévu+ | désigné+ | apparié+ | absent+ | programmé+ | initial+ | initialement prévu+
  elected: >-
    [que | qu | où | auxquelles] [$the $who | l on | il | on] (a | ont | ayant) (choisi | décidé
    | accepté) de (jouer | disputer | participer) | (choisi+ | élu+) [(pour | de | à) (jouer | être
    $played)] | (volontairement | délibérément) $played | $played volontairement | (que | qu | où
    | auxquelles) [$the $who | l on | il | on] (a | ont) (voulu | souhaité | entendu) (jouer
    | disputer | participer) | $played par choix
  mean: moyenne+ | moy
  perf: performance+ | perf+

# Names that mean a tie-break wherever they stand.
proper:
  BH: >-
    $buchholz (total | complet | intégral | entier | simple | non tronqué | sans troncature)
    | bulchhoz
  AOB: $mean $of $buchholz [$of $opp | adverse+] | $buchholz moyen ($of $opp | adverse)
  OTHER_BUCHHOLZ_SUM: >-
    somme $of $buchholz [$of $opp | adverse+] | $buchholz (raffiné | affiné) | double $buchholz
  FB: $buchholz (anticipé | prévisionnel) | (avant | pré) $buchholz
  SB: (coefficient | indice) [de] berger
  ESB: $sonneborn (étendu | élargi)
  OLYMPIAD_SB: $sonneborn olympique
  EMGSB: $sonneborn olympique non tronqué
  DE: >-
    [résultat+ $of] (confrontation+ | rencontre+ | affrontement+) (direct+ | particulier+
    | mutuelle+ | individuelle+) [$among] | résultat+ (particulier+ | mutuel+) [$among] | face à
    face | tête à tête | direct encounter
  EDE: (confrontation+ | rencontre+) directe+ (étendue+ | élargie+)
  PS: >-
    [somme des] (score+ | points) (progressif+ | cumulatif+) | (système | départage) (cumulatif
    | progressif) | cumulatif
  GE: >-
    [$more] (partie+ | match+) $elected | games [one] elected to play | [$more] parties
    (effectivement | réellement) choisies | [$more] parties (pour lesquelles | où) (le joueur | il
    | l on) s est présenté
  REP: "[$more] ronde+ $elected | rounds [one] elected to play"
  PTP: $perf parfaite [(du | de | en) tournoi] | $perf (du | de | en) tournoi parfaite
  APPO: >-
    $mean $of $perf parfaite+ [(du | de | en) tournoi] $of $opp | $perf parfaite moyenne $of $opp
  APRO: $mean $of $perf [elo] ($of $opp | adverse+) | $perf [elo] moyenne+ ($of $opp | adverse+)
  ARO: >-
    $mean [$of] ($rating | classement+) ($of $opp | adverse+) | ($rating | classement) moyen+ [elo]
    ($of $opp | adverse+)
  SSSC: combinaison [du] score et [de la] force (du calendrier | des adversaires)
  BC: (décompte | compte) (des | par) échiquier+ | board count
  TBR: résultat+ (du | des | au | aux) premier+ échiquier+
  BBE: élimination (du | des) dernier+ échiquier+
  USCF_MM: médian modifié | modified median
  USCF_OPP_CUM: cumulatif+ ($of $opp | adverse+)

# Descriptions, which are tie-breaks when the text is about ties.
described:
  DE: >-
    [résultat+ $of] (partie+ | match+ | rencontre+ | résultat+ | confrontation+) [$played | obtenu+]
    $among | [résultat+ $of] (partie+ | match+ | résultat+ | duel+) (direct+ | individuel+
    | individuelle+) [$among] | résultat de (leur (partie | rencontre | confrontation) | la partie
    (les ayant | qui les a) opposés)
  BH: >-
    (somme | total) $of $score [final+ | finaux | obtenu+ | marqué+] (($of | par (les | ses)) $opp
    | adverse+)
  SB: somme $of $score $of $opp (battu+ | vaincu+)
  WIN: $more (victoire+ | gains)
  WON: "[$more] parties (gagnées | remportées) [$board] | [$more] victoires $board"
  BWG: >-
    [$more] (victoire+ | gains | parties (gagnées | remportées)) [$board] (avec | aux | en) $black
  BPG: "[$more] parties [$played] [$board] (avec | aux | en) $black | $more [fois les] noirs"
  PS: "[somme des] scores cumulés | cumul des scores"
  TPR: >-
    $perf (elo | (du | de | en | au | dans le) tournoi) | meilleure performance | (elo | classement)
    [de] performance | la performance
  TPN: numéro+ d appariement [(du | de) tournoi]
  STD: points (standard+ | classiques)
  MPTS: "[$more] points de (match+ | rencontre+)"
  GPTS: "[$more] points (de partie+ | d échiquier+ | individuels)"
  RTNG: >-
    $rating [initial] le plus (élevé | haut | bas | faible | fort) | (meilleur | plus (haut | fort
    | faible | petit)) $rating
  OTHER_AGE: "[$who] [le] plus (jeune | âgé) | bénéfice de l âge"
  OTHER_DIFFERENTIEL: différentiel+

# Ordinary words, which are tie-breaks only when they stand alone as an entry.
everyday:
  PTS: $points
  WIN: victoires
  BPG: noirs
  PS: progressif | cumul | cumulé
  BH/M1: médian [1]
  BH/M2: médian 2
  BH/C1: (tronqué | cut) 1
  BH/C2: (tronqué | cut) 2
  TPR: $perf
  ARO: $rating moyen | $mean [$of] $rating
  RTNG: $rating [initial | de départ | du joueur]
  TPN: (numéro | rang | classement) (de départ | initial)
  OTHER_AGE: âge | date de naissance

modifier:
  C1: >-
    tronqué+ [[de | à] (1 | un)] | tr [1] | cut [un] | moins (1 | un) | (coupé | réduit | amputé)
    [[de] 1] | coupe 1
  C2: (tronqué+ | tr | coupé | réduit | coupe) [de | à] (2 | deux) | moins (2 | deux)
  M1: médian+ [1]
  M2: médian+ (2 | deux)

month:
  1: janvier | janv
  2: février | févr | fév
  3: mars
  4: avril | avr
  5: mai
  6: juin
  7: juillet | juil
  8: août
  9: septembre
  10: octobre | oct
  11: novembre | nov
  12: décembre | déc

concepts:
  # Phrases that only hide the misleading words inside them.
  nothing: >-
    (franc+ | fédération | $who | championnat+ | nationalité | champion+ | ligue | licence
    | classement | elo) suisse+ | (en | de) suisse | suisse romande | (pas | non) seulement | au
    plus tard | sans exception | au moins | à moins d un+ | comme (l an dernier | l année dernière
    | par le passé | les années précédentes) | logiciel+ d appariement+ | (liste+ | tranche+
    | catégorie+) [d] elo | coup du berger | par défaut | sans (frais | doute) | n importe | (prix
    | lots) (non | pas) cumula* | pas (avant | encore) | de plus | en plus | (prix | non | pas
    | est) cumulatif | quel que soit le résultat | tirage+ (papier | photo) | toutes rondes
    (commenc* | confondues | débute*) | $buchholz [, _ _ [_] [_] [_] ,] (ne (compte | comptera) pas
    | n est pas (compté | comptabilisé | pris en considération))

  # Grammar
  conjunction: et | ainsi que
  either: ou | ni
  but: >-
    mais | tandis (que | qu) | alors (que | qu) | cependant | toutefois | en revanche | bien (que
    | qu)
  example: par exemple | par ex | (tel | tels) que
  because: car | parce (que | qu) | puisque | puisqu | donc
  if: >-
    si | s (il | ils) | lorsque | lorsqu | quand | en cas (de | d) | (au | dans le) cas où | à
    condition | en dessous de | en deçà de
  not: >-
    pas | jamais | aucun+ | ni | non | nullement | en aucun cas | personne | $ne (compte+
    | comptant) pas | (en aucun cas | jamais) (départagé+ | décidé+ | tranché+ | séparé+
    | déterminé+)
  without: sans [aucun+ | recours (à | au) | recourir (à | au)]
  instead: >-
    (au lieu | à la place | en remplacement | en lieu et place) $of | plutôt (que | qu)
    | contrairement (à | au | aux) | remplace | remplacent | remplaçant | (a | ont) remplacé | se
    substitue (à | au)
  unused: >-
    $ne [$be] [donc] (pas | plus | jamais) [être] $used | $ne (a | ont) (pas | plus) (cours | lieu
    | de sens | d objet) | $ne (s applique+ | existe+ | intervien* | servira | sert | figure+ | s
    appliquera | s utilise) [donc] (pas | plus) | non $used | [$be] [désormais | donc] (supprimé
    | aboli+ | abrogé+ | abandonné+ | interdit+ | proscrit+ | obsolète+ | caduc | caduque+ | périmé+
    | renommé+ | rebaptisé+ | inutile+ | inadapté+ | sans objet) | $be [désormais] (remplacé+
    | supprimé+ | exclu) | (a | ont) disparu | disparaît | $ne (a | joue) aucun (sens | rôle) | $ne
    ayant (pas de | aucun) sens | $ne étant (pas | plus) $used | $ne (entre | entrent) (pas | plus)
    en (jeu | ligne de compte) | $ne (fait | font) (pas | plus) partie | $ne (a | aura) (pas
    | jamais) lieu | $ne convient pas
  replaced: $be [désormais] (remplacé+ | renommé+ | rebaptisé+) | remplacé+ par
  inert: >-
    (aucun+ | sans | pas d) (effet | incidence | influence) | à titre (indicatif | informatif | d
    information)
  would: serait | seraient | aurait
  zero: zéro | 0 point+ | aucun point
  likened: >-
    comme | assimilé+ | équival* | au même titre | à l égal | vaut | valent | vaudra | vaudront
    | tient lieu
  real-game: >-
    (partie+ | victoire+ | résultat+) $usual | (vrai+ | véritable+) (partie+ | victoire+) | $board
  cap-value: >-
    $opp [initialement] (prévu+ | désigné+ | apparié+ | programmé+) | score ajusté | moitié (du
    nombre de | des) rondes | (par le | fois le) nombre [total] de rondes
  other-event: (année | saison) (prochaine | suivante) | (qualifi* | invité+) (pour | à | au)
  change: modifié+ | changé+ | modification+ | changement+
  relative: qui | dont | lequel
  about: pour [$the] | concernant | dans [$the] | quant (à | au)
  including: y compris | compris+ | inclus+ | incluant
  with: avec
  rejects: >-
    interdit (le | l | tout) | interdiction | évit* | renonc* | suppression | abandon (du | de)
    | exclut | bannit | (en aucun cas | jamais) (départagé+ | décidé+ | tranché+ | séparé+
    | déterminé+)
  counted: >-
    compte+ | compté+ | comptera | compteront | comptabilisé+ | pris+ en (compte | considération)
    | (tenir | tenu | tient) compte | compter
  step: >-
    d abord | premièrement | deuxièmement | troisièmement | en (premier | second | deuxième
    | troisième) [lieu]
  no-longer: >-
    $ne [y] (est | sont | sera | seront | a | aura | utilis* | appliqu* | fait | recour*) plus
    | plus (aucun+ | jamais)
  past: >-
    (an | année | saison) (dernier | dernière | passé+ | précédente) | (années | saisons | édition+
    | version+) (précédente+ | antérieure+) | ancien+ | ancienne+ | anciennement | autrefois
    | auparavant | précédemment | jusqu (en | à) (2023 | 2024 | 2026)
  past-tense: >-
    était | étaient | avait | avaient | fut | utilisait | appliquait | comptait | comptaient
    | recevait
  until: jusqu (à | au | en) | avant [le]
  then: >-
    puis | ensuite | enfin | suivi+ $of | à défaut | sinon | en dernier (recours | ressort | lieu)
    | en ultime recours | finalement | si (nécessaire | besoin) | au besoin | le cas échéant | après
    quoi | subsidiairement | pour finir | en dernière (instance | extrémité) | deuxièmement
    | troisièmement | en (ultime | tout dernier) (ressort | lieu | recours) | en désespoir de cause
    | faute de mieux
  ordinal: $ordinal
  filler: >-
    $the | $a | de | d | du | des | son | sa | leur | meilleur+ | plus (grand+ | élevé+) | résultat+
    | aussi | seul+ | simple | d abord | dans (l | cet) ordre [suivant] | successivement
    | respectivement | éventuellement | $nth | $ordinal
  suffix: système+ | score+ | méthode | coefficient+ | points | indice | $tiebreak
  lead-in: >-
    par | au | aux | à | selon | suivant | d après | est | sont | sera | seront | utilis* | appliqu*
    | système | méthode | coefficient | sur la base | en fonction | via | ordre
  decides: >-
    décide+ | décidera | tranche+ | tranchera | départagera | s applique+ | $be (utilisé+
    | appliqué+) | prime | prévaut | pour | comme | qui
  that-is: c est à dire | c à d | càd | soit | à savoir | autrement dit | défini+ comme | signifie
  defines: >-
    signifie | (est | correspond à) (la (somme | moyenne) | le total) | $be (calculé+ | défini+
    | obtenu+) | se calcule | s obtient | additionne
  calculating: calcul+ (du | de) | calculer | aux fins
  own: propre+ | (lui | elle | soi | eux) même+ | sien
  same: même+ | égal+ | égaux | identique+ | autant | équivalent+ | calqué+ | copi* | reprodui*
    | reprend | reflèt* | hérit* | aligné+
  two: deux | 2 | (deux | 2) (scores | résultats | adversaires) [adverses | des adversaires] les
  all: tous | toutes | tout | toute | chaque | ensemble
  both: >-
    (les deux | tous les) (cas | système+ | formule+ | tournoi+ | groupe+ | format+) | (quel
    | quelle) que soit (le | la) (système | formule | format) | même+ $tiebreak
  now: >-
    désormais | maintenant | dorénavant | cette (année | saison) | actuel+ | actuelle+
    | actuellement

  # Systems
  swiss: >-
    (système | tournoi+ | open | appariement+ | formule | format | mode | ronde+) suisse+ | (au
    | un) suisse | suisse (accéléré | intégral | en % rondes) | système (hollandais | néerlandais)
  round-robin: >-
    toutes rondes | toute rondes | toutes ronde | (tournoi+ | formule | système | en | un | poule+
    | championnat | format | mode | double) toute ronde | toute ronde (aller | simple | double | à
    | en) | (tournoi+ | groupe+ | championnat+) fermé+ | aller [et] retour | (table+ | grille+
    | tableau+) [de] berger | (chacun+ | chaque $who | tout le monde | [tous] les $who) (rencontr*
    | affront* | jou* contre) [une fois | deux fois] (tous les autres | toutes les autres | chacun
    des autres | tout le monde | chacun) | tous contre tous | chacun contre (chacun | tous)
    | (tournoi | système) (à la ronde | circulaire | rotation) | poule unique | se rencontrent tous
    | (chacun+ | chaque $who) (jou* | dispute+) (une | deux) partie+ contre (chacun | tous | chaque)
    | [tous] les $who (se rencontr* | s affront*) (tous | une fois | deux fois) | (chacun+ | chaque
    $who) (rencontr* | affront*) chaque (autre | adversaire) | (chacun+ | chaque $who) (rencontr*
    | affront*) les _ autres | tournoi à (double tour | tour complet) | tournoi complet
  team-event: >-
    par équipe+ | interclub+ | (chaque | % | six | huit | dix) équipe+ | points de match | équipes
    (de | à égalité | $exaequo)
  section: >-
    open | principal | masters | maîtres | finale | finales | qualifications | accession | élite
    | fermé | vétérans | GM | MI | (groupe | tournoi | open | poule | section) (A | B | C | D | 1
    | 2 | 3)
  entries: >-
    moins de (% | six | sept | huit | neuf | dix | douze) | inscrit+ | inscriptions | nombre de
    (participants | joueurs) | insuffisant+ | effectif | ou moins
  may: peut | peuvent | pourra | pourront | pourrait | se réserve+ le droit
  contest: (disput* | jou* | organis* | départagé+ par) [_] $a | blitz | rapide+ | mini
  play-off: >-
    barrage+ | playoff+ | play off+ | (partie+ | match+ | blitz | tournoi) de (départage | barrage)
    | mort subite | (partie+ | match+) (de blitz | en blitz | blitz | rapide+ | décisif+ | décisive+
    | supplémentaire+ | d appui)

  # Ties
  tiebreak: >-
    $tiebreak | départager | départagent | départagera | départageront | $ordinal | même+ $tiebreak
    | (critère+ | système+) (secondaire+ | subsidiaire+ | de départage+) | points auxiliaires | (les
    | ces) (deux | trois) critères
  tie: >-
    $exaequo | égalité+ [(de | aux | des) (points | score+)] | $equal-score | partage de (la
    première place | places)
  still-tied: >-
    (encore | toujours | à nouveau | de nouveau | reste+ | demeure+) [à | une | en] (égalité
    | $exaequo | égaux | identique+) | égalité [parfaite] (persist* | subsist* | demeur* | perdur*
    | parfaite | totale | absolue | complète | restante+ | résiduelle) | (nouvelle | parfaite
    | ultime) égalité | (persist* | subsist*) (une | des | de l) (égalité+ | $exaequo) | $ne (suffi*
    | départage+ | permet* | tranche+ | sépare+) [toujours] pas | $ne (peuvent | peut | sont)
    [toujours] [pas] [être] (départagé+ | séparé+) | (aucun+ [de ces | des] [critère+ | départage+]
    | rien) ne [les] (départage | sépare | permet | suffit | tranche) | épuis* | en dernier (recours
    | ressort) | en ultime recours | (tout | tous | $tiebreak | critères) (est | sont) (égal | égaux
    | identiques) | $ne [les] (départage+ | sépare+) [toujours] pas | toujours pas (départagé+
    | séparé+ | de vainqueur) | impossible de [les] (départager | séparer) | égalité (sur | à | dans
    | après) (tous | ces) | (échoue+ | inopérant+) | (reste+ | demeure+) (insuffisant+
    | indépartagé+) | ultime (départage | critère) | en (ultime | tout dernier) (ressort | lieu
    | recours) | en (dernière | ultime) (instance | extrémité | analyse) | en désespoir de cause
    | faute de mieux | (cela | ça | ceci) $ne (change | donne | règle | résout) rien | toujours
    (aucune | pas de) (différence | décision)
  ranking: >-
    classement+ | classé+ | place+ | rang+ | vainqueur+ | champion | critères | titre | palmarès
  settles: $settle | utilisé+ | utilise+ | utilisera | appliqu* | attribué+
  shared: partagé+ | partage | divisé+ | réparti+
  other-topic: >-
    prix | trophée+ | coupe+ | cadence+ | appel | arbitre+ | arbitrage | droits d inscription
    | inscription | lieu | horaire+ | contact | organisateur+ | téléphone+ | récompense+ | buvette
    | divers
  us-chess: us chess

  # Lots
  lots: >-
    tirage+ [_] au sort | (tiré+ | tirer | tirera | tireront | tirant) [_] au sort | (le | par le
    | au | du) sort | pile ou face | (au | le | par le) hasard | (tirage | nombre | numéro | choix
    | ordre | départage | façon | manière) aléatoire | aléatoirement | par tirage | (lancer | lancé
    | jet) (de | d une | d un) (pièce | dé | dés) | courte paille | (hasard | chance | destin)
    (décid* | tranch* | départage*) | (s en remet* | laissé+) au (hasard | sort) | dans un chapeau
    | (tirage | toss) (effectué | réalisé) par l arbitre | (pièce | urne) (décid* | tranch*
    | départagera) | (lanc* | jet*) (une | la | un | les) (pièce | dé | dés) | pièce (de monnaie
    | lancée | jetée) | (tir* | pioch* | extrai*) [_] [_] [_] (dans | d) (une | un) (urne | sac
    | chapeau) | voie (du | de) (sort | tirage) | (pièce | dé | hasard | sort) (fera | fait) (la
    (décision | différence) | foi)
  bare-lots: tirage | sort | hasard | aléatoire | loterie
  other-lots-purpose: >-
    couleur+ | blancs | noirs | trait | appariement+ | apparié+ | numéro+ [d appariement | de
    départ] | n d appariement | tombola | lot | lots | cadeau+ | bon+ d achat | prix (surprise | de
    présence) | chess 960 | échecs 960 | position+ (de départ | initiale+) | (première | 1 (re
    | ère)) ronde | ronde 1 | cérémonie d ouverture | réunion technique | (composition
    | répartition) (des | dans les) (poules | groupes) | contrôle+ | liste d attente | demi finale+
    | calendrier | ouverture+ | (rang | ordre | classement) (initial | de départ) | ordre (des | de
    ces | d application [des]) ($tiebreak | critères | systèmes) | ordre d application | (leur
    | dont l | un) ordre | ordre $be | qui (commence | débute) | camp | ordre de (passage | jeu)
    | places restantes | numérotation | grille | ordre des (rondes | rencontres | parties) | parmi
    [tous] les (participants | présents | inscrits)
  pairing: >-
    appariement+ | apparié+ | têtes de série | (classement | rang | ordre) (initial | de départ)

  # Unplayed rounds
  bye: >-
    bye+ | exempt+ | exempté+ | exemption+ | non $played | (ronde+ | partie+) (manqué+ | de repos
    | sautée+) | absence+ | absent+ | (un | deux | trois | 1 | 2 | 3) bye+ | $ne (joue | a) pas
    (joué+ | disputé+) | $ne joue pas | $ne (a | ont) pas été $played | sans adversaire | adversaire
    manquant | (ronde+ | partie+) [qui] $ne (a | ont | aura | aurait) pas ([eu] lieu | pu (avoir
    lieu | se (jouer | tenir) | être $played)) | $ne (est | sont) pas ($played | apparié+) | $ne se
    (joue | dispute) pas | non apparié+ | (ronde+ | partie+) (blanche+ | libre+) | manqu* une ronde
    | sans (jouer | avoir joué) | au repos
  forfeit: >-
    $forfeit-loss | forfait+ | w o | walkover+ | non présentation | ne se présente+ pas | tapis vert
    | (victoire+ | défaite+ | gain+ | perdu+ | gagné+) par défaut | (pour [cause d] | par [suite d]
    | en raison (d une | de l) | du fait de l) absence | non (comparution | présenté+) | ne (s est
    pas présenté | se sont pas présentés) | défaut de présentation | (victoire+ | gain+ | gagné+)
    (sans (jouer | combat) | administrati*) | ±
  virtual-opponent: ($opp | joueur+) (virtuel+ | virtuelle+)
  dummy: >-
    dummy | ($opp | joueur+) (fictif+ | fictive+ | imaginaire+ | fantôme+ | factice+ | hypothétique+
    | théorique+ | artificiel+ | de substitution | de remplacement) | mannequin | ($opp | joueur+)
    (inventé | inexistant | supposé | simulé | miroir) | (hypothétique | faux | pseudo | prétendu)
    $opp | ($opp | joueur+) (conventionnel | notionnel | bidon | postiche | de paille) | partenaire
    (fictif | imaginaire) | comme (s il | si c) (s agissait de | était) (celui | ceux) (de l | d un)
    $opp | (à la place | au lieu | en guise) (du score | des points | du total | de celui | de ceux)
    (de l | d) $opp [absent] | (remplacé+ | remplace) par un autre qui
  against-self: contre (lui | elle | soi | eux) même+ | face à (lui | soi) même | (contre | à) (son
    | un) (clone | jumeau) | contre son double
  opponent: $opp $planned | $opp | adverse+
  player: $who | il | son | ses | leur | intéressé+
  score: $equal-score | $points | $score | score ajusté | autant de points | résultat | % , 5 point+
    | marque | capital | résultat final
  same-score: $equal-score | autant de points
  final: final | finaux | fin | termin* | fini* | issue | terme | définitif | (après | au soir de)
    la dernière ronde | définiti* | à l arrivée | résultat final
  at-the-time: >-
    à ce (moment | stade) | au moment | avant (la | cette | ladite) (ronde | partie) | (au début | à
    l entame) de (la | cette) ronde | jusque là | SPR | avant la ronde (concernée | en question
    | non jouée) | (alors | déjà) (acquis | marqués) | avant (le | son | l) (forfait | exemption
    | bye) | jusqu (alors | à cette ronde) | à cet instant | à l issue de la ronde précédente | à la
    veille de (la | cette) ronde | qui (part | démarre | commence | débute) (de | du | des | avec)
    | score (initial | de départ | antérieur)
  opposite-result: résultat (inverse | opposé | contraire | complémentaire) | résultat (inversé
    | réciproque) | (inverse | contraire | opposé | complément) du résultat
  drawn: nulle+ | nul | nuls | annul* | demi point+ | ½ | 0.5 | partag* le point | remis | remise+
    partout
  remaining-rounds: >-
    (ronde+ | partie+) (suivante+ | restante+ | ultérieure+ | à venir | qui (suivent | restent)
    | restant | d après | postérieure+) | (le reste | la suite | jusqu à la fin) du tournoi | par la
    suite | (toutes | chacune de) (ses | les) autres (parties | rondes) | ensuite (toutes | que)
    | nulle+ ensuite | (toutes les | chacune des) (suivantes | autres) | les suivantes | (ronde+
    | partie+) (subséquente+ | future+ | à suivre | qui (suit | suivront | viennent)) | tout le
    reste | à partir de là | prochaines rondes | jusqu (à la fin | au bout) | celles qui (restent
    | suivent) | celles (restantes | d après | à venir)
  cap: >-
    plafon* | limit* | maximum | maximal+ | max | au plus | borné+ | à concurrence | minimum (entre
    | de) | plus (petit+ | faible) des deux | (sans | pas | jamais | ne (peut | pourra | pouvant
    | saurait)) [toutefois | pour autant] [pouvoir] (dépass* | excéd* | être supérieur+) | ne
    (dépass* | excéd*) (pas | jamais) | $ne (peut | pourra | doit) [_] [_] (dépasser | excéder)
    | dépasser | excéder
  quota: demand* | autorisé+ | permis | par $who | (un | deux | trois | 1 | 2 | 3) bye+
  no-cap: >-
    (sans | aucun+ | pas [de] | non | ni) [aucun+ | être] (plafon* | limit* | maximum | borne)
    | illimité+ | déplafonné+
  as-played: >-
    (comme | (assimilé+ | équival*) (à | aux) | (au même titre | de la même (façon | manière)
    | autant | même valeur) (que | qu)) [$a | des | les | de | toute+ [les]] [autre+] ($game $usual
    | (vrai+ | véritable+) $game | $game (gagné+ | perdu+ | obtenu+ | acquis+) $board) | comme
    (toute autre | les autres | n importe quelle [autre]) $game | comme [ayant été | étant]
    [réellement | effectivement] $played | (réputé+ | considéré+) $played | comme (si | s) (elle+
    | il+ | $the partie+) (avait | avaient) été [réellement | effectivement] $played | (aucune | pas
    de | sans) (distinction | différence) [n est faite] entre | (compte+ | compté+ | pris+ en
    compte) (normalement | pleinement | intégralement) | comme (des parties | une partie) | (sont
    | est) (des | une) partie+ $usual | comme [une | des] $game (ou | et) [une | des] $game $usual
    | (même (valeur | poids | titre) | autant) (que | qu) (celles | ceux | les autres) | comme
    (celles | ceux) $usual | (assimilé+ | équival*) (à | aux) [$a | des] (partie+ | victoire+
    | défaite+) | comme (si | s) (elle+ | il+) (était | étaient) $played | (réputé+ | considéré+)
    [comme] (avoir | ayant) (été $played | eu lieu) | (traité+ | compté+) (à l identique
    | indifféremment) | comme les autres | (ne | aucun+ [d eux | d entre eux] ne | sans) (distingu*
    | différenci*) [pas] [entre] | ne (fait | font) (pas de | aucune) (distinction | différence)
    | (vaut | valent | vaudra | vaudront | (a | ont) [la] valeur (de | d) | (tient | tiennent) lieu
    (de | d) | (a | ont) le statut (de | d)) [$a | des] $game $usual | (tenu+ | pris+) pour [$a
    | des] [$game] $played | (réputé+ | considéré+) [être] [$a | des] $game $usual | comme (si | s)
    (elle+ | il+ | $the partie+) (avait | avaient) [réellement | bien] (eu lieu | été (gagné+
    | perdu+ | obtenu+ | acquis+) $board) | sur (un | le même) pied [d égalité] (avec | que) | (à l
    (égal | instar) | au même rang) (de | des | d | que) [$a | les] $game $usual | même (traitement
    | statut | poids | valeur | effet) (que | qu) [$a | les] $game $usual | comme (n importe (quel
    | quelle) [autre] | tout | toute) $game | comme $a $game de plus
  over-the-board: $board
  other-game-purpose: >-
    norme+ | homologation | calcul (du | de l) $rating | amende+ | pénalité+ | sanction+ | couleur+
    | appariement+ | assiduité | brûlage | qualification
  except: >-
    sauf | excepté+ | exception+ | hormis | à l exclusion | sous réserve | mais | toutefois
    | cependant | en revanche | hors | (reste+ | demeure+) non $played | exclu+ | ignoré+ | à l
    exception
  rating-based: $rating | (basé+ | fondé+ | reposant) sur (le | les) classement+ | article 10
  own-record: type B | article 7 | propres résultats | résultats propres | $forfeit-loss

  # Pairings
  meet-again: >-
    (rencontr* | affront* | apparié+ | rejou*) [le même adversaire | ensemble] (deux fois | à
    nouveau | de nouveau | une (seconde | deuxième) fois | plusieurs fois | plus d une fois)
  allowed: autorisé+ | permis+ | possible+
  pairing-bye: exempt+ | exempté+ | exemption | bye+ (d appariement | attribué | alloué) | PAB
  requested: demand* | volontaire+ | sollicit*
  whole-point: (un | 1) point [entier] | point (entier | complet)
  late-round: >-
    (dernière+ | première+) ronde+ | (à partir de | après | jusqu à) la ronde % | autres rondes

  # Cuts
  drop: >-
    retir* | retrait | enlev* | ôté+ | ôtant | ôter | exclu+ | excluant | exclut | exclusion
    | écart* | élimin* | supprime | supprimant | ignor* | sans | moins | retranch* | dédui*
    | déduction | soustra* | hors | sauf | omis+ | omet* | amputé+ | diminué+ | (sans tenir | ne
    tient pas | ne tenant pas) compte | biff* | néglig* | de côté | tronqué+ (du | des) | $ne
    (compte+ | comptant) pas | sans compter | (à l exception | à l exclusion | abstraction [faite])
    | enlève | supprimer | soustrait | ôte | défalqu* | rayé+ | neutralis* | (reste | laissé+) (en
    dehors | à l écart) | hormis | excepté | comme (si | s) (il | l on | on) $ne avait (pas
    | jamais) (joué | rencontré | affronté) | $ne entre pas | omett* | exclure | enlever
  lowest: >-
    plus (faible+ | bas | basse+ | mauvais+ | petit+ | mal classé+) | moins (bon+ | bonne+ | bien
    (classé+ | placé+) | élevé+ | fort+) | pire+ | le moins de points | dernier du classement | plus
    petit nombre de points | dernier classé | moindre | dernier (au | de la) (classement | grille)
    | (fini* | termin* | arrivé+) (dernier | le plus bas) | lanterne rouge | moins performant
    | score (minimal | minimum) | plus mal (placé+ | loti+ | situé+)
  highest: meilleur+ | plus (fort+ | élevé+ | haut+) | (meilleur | plus fort) ni
  contribution: >-
    produit+ | contribution+ | contribu* | apport+ | (valeur+ | terme) (la | le | les) moins
    significati*
  level-opponents: >-
    (si | s il y (en a | a) | entre | parmi) plusieurs | plusieurs $opp | $opp (à égalité
    | $exaequo)

  # Citations
  article: >-
    article+ | art | point | paragraphe+ | alinéa | section | chapitre | disposition+ | clause
    | règle
  tiebreak-regulations: >-
    (règlement+ | règles | réglementation | dispositions | chapitre) [de la fide | fide] ($of | sur
    (le | les) | (relatif+ | relative+) (au | aux)) [(barrage+ | play off+) et [$of | les | aux]]
    $tiebreak | $tiebreak (regulations | rules)
  other-document: >-
    (règles | lois) (du jeu | des échecs) | laws [of chess] | règlement (intérieur | du (tournoi
    | club | championnat) | des (compétitions | titres) | général | fédéral | [de la] FFE
    | disciplinaire) | (présent+ | ce | notre) règlement | statuts | livre de (l arbitre | la
    fédération) | (liste | classement | elo | homologué+ | licence | titre+ | code) fide
  own-clause: ci (dessus | dessous | après)
  handbook: handbook | manuel
  that-document: >-
    (ce | dudit | du même | de ce) (document | texte | chapitre) | (dudit | du même) règlement | (de
    ces | desdites | des mêmes) (règles | dispositions) | (texte | règlement) (précité | susvisé)
    | de celui ci
  edition: >-
    édition+ | version+ | révision | texte | en vigueur | applicable+ | daté+ | en date | approuvé+
    | adopté+ | publié+ | mis+ à jour | révisé+ | valable+ | mouture | entré+ en (vigueur
    | application) | promulgué+ | édité+ | paru+ | rédaction | actualisé+ | millésime | (prenant
    | ayant pris) effet
  event: championnat+ | open | tournoi+ | festival | saison | coupe | mémorial | challenge
