# German wording, by rule. No native speaker has reviewed it. The keys: docs/fixes.md.
buchholz-in-round-robin:
  wording: >-
    {% if tiebreak.teams %}Bei Punktgleichheit entscheidet die andere Mannschaftswertung, danach
    der direkte Vergleich.{% else %}Bei Punktgleichheit entscheiden in dieser Reihenfolge:
    direkter Vergleich, Anzahl der Siege, Sonneborn-Berger, Koya-System.{% endif %}
drawing-of-lots:
  wording: >-
    Besteht weiterhin Gleichstand, entscheidet die niedrigere Startnummer (TPN).
  sentence: >-
    Besteht weiterhin Gleichstand, wird der Platz geteilt.
  step: '(?i)(?:\b(?:(?:das |der |die )?(?:Losentscheid(?:ung)?|Auslosung|Los)))\b'
forfeits-as-games:
  wording: >-
    Im Rundenturnier zählen kampflose Partien als gespielte Partien, mit der Ausnahme, dass sie
    für ratingbasierte Wertungen ungespielt bleiben, kampflose Niederlagen auch für Wertungen nach
    den eigenen Ergebnissen (C.07, Artikel 15.2).
games-elected-to-play:
  wording: >-
    Zum Spielen gewählte Runden (REP)
removed-article:
  wording: >-
    Streichwertungen und Mittelwertungen richten sich nach den Artikeln 14 und 16 der FIDE-Regeln
    für Stichkämpfe und Feinwertungen (C.07).
sb-cut-excludes-opponent:
  wording: >-
    Sonneborn-Berger Cut 1 nach der Definition der FIDE-Regeln für Stichkämpfe und Feinwertungen
    (C.07).
superseded-edition:
  wording: >-
    Bei Punktgleichheit gelten die FIDE-Regeln für Stichkämpfe und Feinwertungen (C.07) in der am
    ersten Turniertag gültigen Fassung.
uncapped-dummy:
  wording: >-
    {% if statement.round_robin %}Nicht gespielte Runden werden nach Artikel 15 der FIDE-Regeln
    für Stichkämpfe und Feinwertungen (C.07) behandelt.{% else %}Eine nicht gespielte Runde zählt
    als Partie gegen einen Dummy mit der eigenen Endpunktzahl des Spielers, höchstens jedoch mit
    der angepassten Punktzahl des vorgesehenen Gegners (kampflose Partien) oder den Punkten für
    ein Remis mal der Rundenzahl (Freilose).{% endif %}
virtual-opponent-formula:
  wording: >-
    Nicht gespielte Runden werden nach Artikel {{ 15 if statement.round_robin else 16 }} der
    FIDE-Regeln für Stichkämpfe und Feinwertungen (C.07) behandelt.
rounds-not-declared:
  wording: >-
    Das Turnier wird in {{ event.rounds or 9 }} Runden nach Schweizer System gespielt.
pairing-system-not-named:
  wording: >-
    {% if not event.teams %}Die Paarungen erfolgen nach dem Holländischen System der FIDE
    (C.04.3).{% endif %}
list-can-run-out:
  wording: >-
    Besteht weiterhin Gleichstand, wird der Platz geteilt, und die Preise werden gleichmäßig
    aufgeteilt.
no-rule-for-unrated:
  wording: >-
    In Wertungen nach Elo zählen Spieler ohne Elo mit 1400.
ratings-may-change:
  wording: >-
    Für die Wertungen gilt die Elo-Zahl vom ersten Turniertag.
team-score-not-named:
  wording: >-
    Über die Platzierung der Mannschaften entscheiden die Mannschaftspunkte.
last-round-half-point-bye:
  wording: >-
    In der letzten Runde ist kein Bye mit einem halben Punkt möglich.
acceleration-not-approved:
  wording: >-
    Die Paarungen werden nach der Baku-Methode beschleunigt (FIDE C.04.7).
bye-value-not-fixed:
  wording: >-
    Das Freilos zählt wie ein Sieg.
prize-sharing-not-stated:
  wording: >-
    Geldpreise werden unter Punktgleichen gleichmäßig geteilt.
prize-unrated-not-stated:
  wording: >-
    Spieler ohne Wertungszahl können keinen Ratingpreis gewinnen.
