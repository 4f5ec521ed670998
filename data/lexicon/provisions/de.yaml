# Whole regulations. The two sections below are tagged in a pass of their own.
numeral:
  1: ein+ | eins | erst+ | einmal
  2: zwei | zweit+ | zweimal | beiden
  3: drei | dritt+ | dreimal
  4: vier | viert+
  5: fünf | fünft+
  6: sechs | sechst+
  7: sieben | siebt+ | siebent+
  8: acht | acht+
  9: neun | neunt+
  10: zehn | zehnt+
  11: elf | elft+
  12: zwölf | zwölft+
  13: dreizehn
  14: vierzehn

weekday:
  1: montag | mo
  2: dienstag | di
  3: mittwoch | mi
  4: donnerstag | do
  5: freitag | fr
  6: samstag | sonnabend | sa
  7: sonntag | so

provisions:
  refers: (siehe | gemäß | gemäss | laut | nach | entsprechend | gilt | gelten | regelt) [der | den | die | dem]
    [_] (*turnierordnung* | *spielordnung* | satzung | statuten | *reglement* | wettkampfordnung)
  ordering: "*reihenfolge*"
  selection: freiplatz | freiplätze+ | wildcard+ | nominierung+ | eingeladenen | warteliste | nachrücker+
  # The event
  round: runde | rd
  rounds: runden | rundenzahl | rundenanzahl | (anzahl | zahl) [der] runden | rundig+ | spielrunden
  nth: >-
    erst+ | zweit+ | dritt+ | viert+ | fünft+ | sechst+ | siebt+ | siebent+ | achte+ | neunt+
    | zehnt+ | elft+ | zwölft+
  participants: $who | teilnehmerzahl | (anzahl | zahl) der $who
  individual: einzel | einzelturnier+ | einzelmeister* | einzelwettbewerb+
  double-cycle: >-
    doppelrund* | hin und rück* | doppelt+ (runde | rundenturnier+ | rundensystem) | zweimal gegen
    jed+ | (zwei | 2) (durchgäng+ | umgäng+)
  takes-place: >-
    findet | finden | stattfinde* | ausgetragen | gespielt | termin+ | datum | spieltermin+
    | spieltag+ | zeitraum | wann | turniertermin+ | veranstaltet
  date-link: bis [zum] | und | zum | den | dem
  opens: beginn* | start | startet | starten | turnierbeginn | spielbeginn | turnierstart
  closes: ende | endet | turnierende
  deadline: >-
    *meldeschluss* | *frist* | *anmeld* | meldung+ | *zahlung* | überweis* | startgeld+ | spätestens
    | unterkunft | buchung+ | anreise | abreise
    | eloliste | $rating liste | stand | erstattung
  born: geboren+ | jahrgang+ | stichtag | geburts*
  posted: erstellt | geändert | aktualisiert | gepostet | verfasst | veröffentlicht
  spare-date: nachhol* | ersatztermin+ | ausweichtermin+
  bounds: nach dem | seit [dem] | vor dem
  occasion: >-
    *turnier* | einladung
  yearly: jedes jahr+ | eines jeden jahres | des (vorjahres | jahres)
  timetable: zeitplan | spielplan | terminplan | spieldaten | ablauf | programm | austragung
    | rundentermine | spielabende
  a-day: (pro | je) (tag | abend | spieltag | spielabend) | täglich
  placing: platz | plätze | rang | ränge
  top-place: titel | turniersieg
  accelerated: beschleunig*
  rated: >-
    ausgewertet | *auswertung* | (elo | fide) gewertet+ | elogewertet+ | elo wertung | elo
    ausgewertet
  not-rated: >-
    (nicht | kein+ | ohne) [für] [die] [fide | elo | dwz] [(oder | und) (elo | dwz)] (ausgewertet
    | *auswertung*) | (nicht | kein+ | ohne) (elo | fide) (gewertet | wertung) | ungewertet+
  norm: norm | normen | titelnorm+ | normenturnier+ | normturnier+
  dutch: >-
    (holländisch+ | niederländisch+ | dutch) (system+ | variante | paarungssystem+) | fide dutch

  # Byes and scoring
  half-point: "[ein+] halb+ (punkt+ | zähler+) | halbpunkt* | remis bye+"
  full-point: (ein+ | 1 | [ein+] (ganz+ | voll+)) punkt
  odd-player: ungerade* | ungepaart+ | ohne gegner | übrig
  last: letzt+
  more-than: mehr als
  at-latest: spätestens | nicht später als | nicht nach
  takes-back: widerruf* | unwiderruf* | zurück* | stornier*
  at-most: max | maximal | höchstens | bis zu | nicht mehr als | nur
  primary-score: erstwertung | hauptwertung
  points: punkt+ | pkt | zähler
  win: sieg+ | gewinn | gewonnen+ partie
  draw: remis | unentschieden
  loss: niederlage+ | verlust | verloren+ partie

  # Play-offs, unrated players and prizes
  arrangement: startnummer+ | losnummer+ | paarungsnummer+ | *farb* | bedenkzeit | zeitplan
  format: modus | format
  precedes: vorrang vor | vor [dem]
  minutes: minute+ | min
  games: "*partie* | spiel | spiele | match+"
  colours: "*farb* | weiß"
  unrated: (ohne | kein+) [fide] ($rating | wertung) | elolos+ | ungewertet+ $who | wertungslos+
  prize: "*preis*"
  money: euro | eur | franken | chf | geldpreis+ | preisgeld+ | preisfonds | geld
  equally: gleichmäßig | zu gleichen teilen | gleich (geteilt | aufgeteilt)
  undivided: >-
    unteilbar | ungeteilt | nicht (geteilt | aufgeteilt | teilbar) | keine (teilung | preisteilung)

  # No fixed list
  program: "*programm* | *software* | computer+"
  defaults: >-
    standard+ | standardeinstellung+ | standardwertung+ | voreinstellung+ | voreingestellt+
    | grundeinstellung+ | üblich+ | gängig+ | gewohnt+
  announced-later: >-
    bekannt (gegeben | gemacht) | bekanntgegeben | bekanntgabe | mitgeteilt | ausgehängt
    | angekündigt | (noch | später | vor ort) (festgelegt | bestimmt | veröffentlicht) | ermessen
    | (vom | von der) (schiedsrichter | hauptschiedsrichter | turnierleit*) (festgelegt | bestimmt)
    | legt $the (schiedsrichter | hauptschiedsrichter | turnierleit*)
  order: "*reihenfolge* | abfolge"
  before-start: >-
    vor [dem | der] (turnierbeginn | beginn | turnierstart | start | spielbeginn | turnier | (ersten
    | 1) runde | runde 1) | vorab | im voraus | eröffnung | technisch+ (besprechung | sitzung)

  # Words in or next to a tie-break's name that leave the calculation open.
  vague: >-
    gekürzt+ | reduziert+ | verkürzt+ | $buchholz cut | (modifiziert+ | angepasst+ | korrigiert+)
    $buchholz | mit (streichwertung+ | streichergebnis* | streichresultat+)
  option: option | code | $tiebreak (nr | nummer)
