# The words of `c07lint render`. Notation: docs/render.md.
plural: 0 if n == 1 else 1
decimal: ","
and: und
or: oder
date: "{day}. {month} {year}"
first_day: "1"
months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
title: "{name}: Ausschreibung"
untitled: Ausschreibung
entry: "{name}: {text}"
points: ["{n} Punkt", "{n} Punkte"]
match_points: ["{n} Mannschaftspunkt", "{n} Mannschaftspunkte"]
game_points: ["{n} Brettpunkt", "{n} Brettpunkte"]
headings: {system: Modus, byes: Freilose, tiebreaks: Feinwertung, unrated: Spieler ohne Wertungszahl, unplayed: Nicht gespielte Runden, playoff: Stichkampf, remaining: Verbleibender Gleichstand, prizes: Preise}
event:
  between: Das Turnier findet vom {start} bis zum {end} statt.
  "on": Das Turnier findet am {start} statt.
  starts: Das Turnier beginnt am {start}.
  ends: Das Turnier endet am {end}.
  rated: Das Turnier wird Elo-ausgewertet.
  unrated: Das Turnier wird nicht Elo-ausgewertet.
  norms: Titelnormen sind möglich.
  no_norms: Titelnormen sind nicht möglich.
particulars:
  venue: Spielort
  federation: Föderation
  chief_arbiter: Hauptschiedsrichter
  time_control: Bedenkzeit
system:
  swiss: Gespielt wird nach dem Schweizer System.
  round-robin: Gespielt wird ein Rundenturnier.
  team-swiss: Das Mannschaftsturnier wird nach dem Schweizer System gespielt.
  team-round-robin: Das Mannschaftsturnier wird als Rundenturnier gespielt.
  one_cycle: Es gibt einen Durchgang.
  cycles: Es gibt {n} Durchgänge.
  rounds: ["Es wird {n} Runde gespielt.", "Es werden {n} Runden gespielt."]
  players: ["Es nimmt {n} Spieler teil.", "Es nehmen {n} Spieler teil."]
  teams: ["Es nimmt {n} Mannschaft teil.", "Es nehmen {n} Mannschaften teil."]
  boards: ["Gespielt wird an {n} Brett.", "Gespielt wird an {n} Brettern."]
pairing:
  dutch: Die Paarungen folgen dem Holländischen System der FIDE.
  dubov: Die Paarungen folgen dem Dubov-System.
  burstein: Die Paarungen folgen dem Burstein-System.
  lim: Die Paarungen folgen dem Lim-System.
  team: Die Paarungen folgen den Paarungsregeln der FIDE für Mannschaften.
  berger: Die Paarungen folgen den Berger-Tabellen.
  other: "Paarungen: {text}"
acceleration:
  none: Die Paarungen werden nicht beschleunigt.
  baku: Die Paarungen werden nach der Baku-Methode beschleunigt.
  unnamed: Die Paarungen werden beschleunigt.
  other: "Beschleunigte Paarungen: {text}"
scoring:
  games: Ein Sieg zählt {win}, ein Remis {draw} und eine Niederlage {loss}.
  matches: Ein gewonnener Mannschaftskampf zählt {win}, ein unentschiedener {draw} und ein verlorener {loss}.
  MP: Die Erstwertung sind die Mannschaftspunkte.
  GP: Die Erstwertung sind die Brettpunkte.
byes:
  allocated: Das bei der Paarung zugeteilte Freilos zählt {points}.
  half: Byes mit einem halben Punkt können beantragt werden.
  half_max: ["Jeder Teilnehmer kann höchstens {n} Bye mit einem halben Punkt beantragen.", "Jeder Teilnehmer kann höchstens {n} Byes mit einem halben Punkt beantragen."]
  half_until: Byes mit einem halben Punkt sind bis einschließlich Runde {n} möglich.
  half_not_last: In der letzten Runde ist kein Bye mit einem halben Punkt möglich.
  half_not_in_last: In den letzten {n} Runden ist kein Bye mit einem halben Punkt möglich.
  no_half: Byes mit einem halben Punkt sind nicht erlaubt.
  full: Byes mit einem ganzen Punkt können gewährt werden.
  no_full: Auf Antrag werden keine Byes mit einem ganzen Punkt gewährt.
ties:
  list: "Bei Punktgleichheit entscheiden die folgenden Feinwertungen in dieser Reihenfolge:"
  order: "Die Rangfolge ergibt sich aus den folgenden Wertungen in dieser Reihenfolge:"
  single: "Bei Punktgleichheit entscheidet die folgende Feinwertung:"
  shared: Besteht weiterhin Gleichstand, wird der Platz geteilt.
  play-off: Besteht weiterhin Gleichstand, entscheidet ein Stichkampf.
  lots: Besteht weiterhin Gleichstand, entscheidet das Los.
  unrated: Für die Feinwertung werden Spieler ohne Wertungszahl mit {n} angesetzt.
unplayed:
  reference: Für nicht gespielte Runden gelten die am ersten Turniertag gültigen Tie-Break-Regeln der FIDE (C.07).
  reference_with_own: Für nicht gespielte Runden gelten die am ersten Turniertag gültigen Tie-Break-Regeln der FIDE (C.07) mit den folgenden Änderungen des Veranstalters.
  own: "Der Veranstalter legt nach Artikel 16.6 von C.07 fest: {rule}."
  round_robin: Kampflose Partien zählen wie gespielte Partien, ausgenommen alle kampflosen Partien in Elo-basierten Wertungen und kampflose Niederlagen in Wertungen vom Typ B (Artikel 15.2).
  results-stand: Die Ergebnisse eines zurückgetretenen Teilnehmers bleiben bestehen.
  cancel-under-half: Die Ergebnisse eines Teilnehmers, der mit weniger als der Hälfte seiner Partien zurücktritt, werden in der Tabelle annulliert.
adjusted_score:
  standard: beantragte Byes eines Gegners zählen als Remis, wenn er in allen späteren Runden fehlt, und andere nicht gespielte Runden mit den vergebenen Punkten
  as-scored: nicht gespielte Runden eines Gegners zählen unverändert mit den vergebenen Punkten
  all-draws: jede nicht gespielte Runde eines Gegners zählt als Remis
dummy:
  capped: eine nicht gespielte Runde zählt als Partie gegen einen fiktiven Gegner mit der eigenen Punktzahl des Teilnehmers, höchstens jedoch mit der angepassten Punktzahl des vorgesehenen Gegners bei einer kampflosen Partie und mit den Punkten für ein Remis mal der Rundenzahl bei einem Freilos oder Bye (Artikel 16.4)
  own-score: eine nicht gespielte Runde zählt als Partie gegen einen fiktiven Gegner mit der eigenen Punktzahl des Teilnehmers, ohne Obergrenze
  virtual-opponent: eine nicht gespielte Runde zählt als Partie gegen einen virtuellen Gegner, der diese Runde mit gleich vielen Punkten beginnt, das umgekehrte Ergebnis erhält und alle restlichen Runden remis spielt
  zero: eine nicht gespielte Runde zählt als Partie gegen einen Gegner mit null Punkten
  none: nicht gespielte Runden eines Teilnehmers tragen nichts zu seinen Werten bei
cut:
  absences-first: beim Streichen hat der kleinste Beitrag eines beantragten Byes oder einer kampflosen Niederlage Vorrang, sofern er nicht unter dem sonst gestrichenen Wert liegt
  lowest: beim Streichen haben beantragte Byes und kampflose Niederlagen keinen Vorrang
playoff:
  held: Ein Stichkampf ist vorgesehen.
  place: Bei Gleichstand auf Platz {places} entscheidet ein Stichkampf.
  places: Bei Gleichstand auf den Plätzen {places} entscheidet ein Stichkampf.
  before: Der Stichkampf hat Vorrang vor den Feinwertungen.
  after: Die Feinwertungen werden vor dem Stichkampf angewendet.
  format: Modus im Stichkampf
  pairing_numbers: Startnummern im Stichkampf
  colours: Farben im Stichkampf
  time_control: Bedenkzeit im Stichkampf
  schedule: Zeitplan für den Stichkampf
prizes:
  place: Platz {n}
  none: Die Preise werden nicht geteilt, sondern nach Platzierung vergeben.
  equal: Die Preise werden unter Punktgleichen gleichmäßig geteilt.
  hort: Die Preise werden nach dem Hort-System geteilt. Punktgleiche erhalten je die Hälfte des Preises für ihren Platz und einen gleichen Anteil an den übrigen Hälften.
  uscf: Für Geldpreise gilt die Regel 32B von US Chess. Punktgleiche legen die Geldpreise zusammen, die sie gewinnen könnten, und teilen sie gleichmäßig.
  shared_to: An der Teilung nimmt nur teil, wer Platz {n} oder besser erreicht.
  minimum: Wer außerhalb der Preisränge liegt, nimmt nur teil, wenn sein Anteil mindestens {amount} beträgt.
  categories_whole: Sonderpreise gehen in voller Höhe an die Bestplatzierten der Kategorie.
  things: Sachpreise gehen nach dem Endstand an jeweils einen Gewinner.
  one: Jeder Teilnehmer erhält höchstens einen Preis, und zwar den höheren.
  first_listed: Bei Preisen von gleichem Wert wird der zuerst genannte vergeben.
  several: Ein Teilnehmer kann Preise aus mehreren Listen gewinnen.
  trophy: eine Trophäe ({name})
  trophies: Trophäen werden nach dem Endstand und zusätzlich zu einem Preis vergeben.
  category: Preise der Kategorie „{name}“
filters:
  all: offen für alle
  f: Spielerinnen
  m: männliche Spieler
  rating_below: Wertungszahl unter {below}
  rating_from: Wertungszahl ab {least}
  rating_between: Wertungszahl von {least} bis {most}
  unrated: nur Spieler ohne Wertungszahl
  also_unrated: auch Spieler ohne Wertungszahl
  not_unrated: Spieler ohne Wertungszahl ausgenommen
  born_from: Jahrgang {first} und jünger
  born_until: Jahrgang {last} und älter
  born_between: Jahrgänge {first} bis {last}
  born_in: Jahrgang {first}
  federation: Verband {names}
  club: Verein {names}
  players: nur {names}
  number: Nr. {n}
modifiers:
  cut_name: ["{name} mit {n} Streichwertung", "{name} mit {n} Streichwertungen"]
  median_name: "{name} Median {n}"
  cut_lowest: Der niedrigste Wert wird gestrichen.
  cut_round: Der Wert der frühesten Runde wird gestrichen.
  cut_product: Der Beitrag des Gegners mit den wenigsten Punkten wird gestrichen (bei mehreren solchen Gegnern der kleinste Beitrag).
  cut_highest: Auch der höchste Wert wird gestrichen.
  cut_again: Diese Streichung erfolgt {n}-mal.
  MP: Gerechnet wird mit Mannschaftspunkten.
  GP: Gerechnet wird mit Brettpunkten.
  raised: Die Schwelle wird um {by} angehoben.
  lowered: Die Schwelle wird um {by} gesenkt.
  ascending: Der kleinere Wert ist besser.
  descending: Der größere Wert ist besser.
  fore: Alle Partien der letzten Runde werden als Remis angesetzt.
  forfeits: Nur für diesen Wert wird bei kampflosen Ergebnissen der vorgesehene Gegner angesetzt.
  divisor: Der Divisor ist {n}.
tiebreaks:
  DE: Direkter Vergleich | die Ergebnisse der Partien zwischen den betroffenen Teilnehmern
  WIN: Anzahl der Siege | die Runden, die mit oder ohne Spiel so viele Punkte wie ein Sieg brachten
  WON: Anzahl der Gewinnpartien | die am Brett gewonnenen Partien
  BPG: Partien mit Schwarz | die am Brett mit Schwarz gespielten Partien
  BWG: Siege mit Schwarz | die am Brett mit Schwarz gewonnenen Partien
  PS: Fortschrittswertung | die Summe der Punktestände nach jeder Runde
  REP: Zum Spielen gewählte Runden | die Rundenzahl abzüglich der Byes mit einem halben oder null Punkten und der kampflosen Niederlagen
  STD: Standardpunkte | die Ergebnisse, gezählt als 1, ½ und 0
  TPN: Startnummer | die endgültige Nummer des Teilnehmers in der Startliste
  BH: Buchholz | die Summe der Punkte der Gegner
  AOB: Buchholz-Schnitt der Gegner | der Durchschnitt der Buchholz-Werte der Gegner, gegen die gespielt wurde
  FB: Fore-Buchholz | die Summe der Punkte der Gegner, wobei alle Partien der letzten Runde als Remis angesetzt werden
  SB: Sonneborn-Berger | die Summe der Punkte jedes Gegners, multipliziert mit den gegen ihn erzielten Punkten
  KS: Koya-System | die Punkte gegen alle, die mindestens die Hälfte der möglichen Punkte erreicht haben
  ARO: Eloschnitt der Gegner | der gerundete Durchschnitt der Wertungszahlen der Gegner, gegen die gespielt wurde
  TPR: Turnierleistung | der Durchschnitt der gegnerischen Wertungszahlen, nach der FIDE-Tabelle um den erzielten Prozentsatz korrigiert
  PTP: Perfekte Turnierleistung | die niedrigste Wertungszahl, bei der die am Brett erzielten Punkte zu erwarten sind
  APRO: Durchschnittliche Turnierleistung der Gegner | der gerundete Durchschnitt der Leistungen der Gegner, gegen die gespielt wurde
  APPO: Durchschnittliche perfekte Turnierleistung der Gegner | der gerundete Durchschnitt der perfekten Leistungen der Gegner, gegen die gespielt wurde
  RTNG: Wertungszahl | die eigene Wertungszahl des Teilnehmers
  BC: Brettzählung | die Summe aus jeder Brettnummer mal den dort erzielten Punkten, wobei die kleinere Summe besser ist
  TBR: Ergebnisse an den Spitzenbrettern | die Punkte am vordersten Brett, an dem sich die Mannschaften unterscheiden
  BBE: Streichung des letzten Bretts | die Punkte aller Bretter außer dem letzten, wobei von hinten weitere Bretter entfallen, bis ein Unterschied besteht
  MPvGP: Zweite Punktart | von Mannschafts- und Brettpunkten diejenigen, die nicht die Erstwertung sind
  EMMSB: Erweiterte Sonneborn-Berger-Wertung | die Summe der Mannschaftspunkte jedes Gegners mal den gegen ihn erzielten Mannschaftspunkten
  EMGSB: Erweiterte Sonneborn-Berger-Wertung | die Summe der Mannschaftspunkte jedes Gegners mal den gegen ihn erzielten Brettpunkten
  EGMSB: Erweiterte Sonneborn-Berger-Wertung | die Summe der Brettpunkte jedes Gegners mal den gegen ihn erzielten Mannschaftspunkten
  EGGSB: Erweiterte Sonneborn-Berger-Wertung | die Summe der Brettpunkte jedes Gegners mal den gegen ihn erzielten Brettpunkten
  EDE: Erweiterter direkter Vergleich | die Kämpfe zwischen den betroffenen Mannschaften nach der Erstwertung und nötigenfalls nach der anderen Punktart
  EDEBT: Erweiterter direkter Vergleich | {EDE}, zwischen zwei Mannschaften ergänzt um Artikel 12.1 und 12.2 von C.07
  EDEBB: Erweiterter direkter Vergleich | {EDE}, zwischen zwei Mannschaften ergänzt um Artikel 12.1 und 12.3 von C.07
  EDET: Erweiterter direkter Vergleich | {EDE}, zwischen zwei Mannschaften ergänzt um Artikel 12.2 von C.07
  EDEB: Erweiterter direkter Vergleich | {EDE}, zwischen zwei Mannschaften ergänzt um Artikel 12.3 von C.07
  SSSC: Kombination aus Punkten und Gegnerstärke | die zweite Punktart plus die durch einen festen Divisor geteilte Summe der gegnerischen Erstwertungen (Artikel 13.4)
  PTS: Punkte | die im Turnier erzielten Punkte
  MPTS: Mannschaftspunkte | die Punkte für gewonnene und unentschiedene Kämpfe
  GPTS: Brettpunkte | die Summe der Punkte der Spieler einer Mannschaft
  USCF_MM: US Chess Modified Median | {USCF_SOLKOFF}, über 50% ohne den niedrigsten Wert, darunter ohne den höchsten und bei 50% ohne beide (ab neun Runden je zwei Werte)
  USCF_SOLKOFF: US Chess Solkoff | die Summe der Punkte der Gegner, deren nicht gespielte Partien als Remis zählen
  USCF_CUM: US Chess Cumulative | {PS}, abzüglich der Punkte aus nicht gespielten Partien
  USCF_MEDIAN: US Chess Median | {USCF_SOLKOFF}, ohne den höchsten und den niedrigsten Wert (ab neun Runden je zwei)
  USCF_KASHDAN: US Chess Kashdan | 4 für jeden Sieg, 2 für jedes Remis und 1 für jede Niederlage am Brett
  USCF_OPP_CUM: US Chess Cumulative of Opposition | die Summe der kumulierten Werte der Gegner
  OLYMPIAD_SB: Olympiade-Sonneborn-Berger | {EMGSB}, ohne das Freilos oder ersatzweise den kleinsten Beitrag unter den Gegnern mit den wenigsten Mannschaftspunkten
  OLYMPIAD_BH: Olympiade-Summe der Gegnerpunkte | die Summe der Mannschaftspunkte der Gegner, ohne das Freilos oder ersatzweise den niedrigsten Wert
