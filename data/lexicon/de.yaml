# German. Notation and the meaning of each section: docs/languages.md.
frequent: >-
  der die das den dem des ein eine einer einem einen und oder ist sind wird werden wurde bei beim
  mit nach von vom zu zum zur im am auf aus für gegen ohne nicht kein keine auch noch dann danach
  wenn wie als sich sie hat haben gibt gilt gelten jeder jede alle dieser diese nur bis über unter
  durch zwischen spieler partie partien runde runden punkte punkten punktzahl turnier schweizer
  wertung feinwertung feinwertungen zweitwertung punktgleichheit entscheidet gespielt gegner preise
  siege anzahl direkter vergleich modus uhr
---
endings: e en er es em n s
clitics: s
day_first: true
abbreviations: >-
  art abs ziff nr pkt kap abschn bzw ca vgl gem ggf ggfs inkl max mind min sek std evtl sog lt anz
  durchschn dir jan feb apr jun jul aug sep sept okt nov dez
unfinished: >-
  der die das den dem des ein eine einer einem einen eines und oder bei beim mit nach von vom zum
  zur im in am für gegen ohne als wie durch zwischen dann danach artikel fide gemäß laut
numbered: >-
  cut minus runde runden artikel art absatz abs ziffer abschnitt brett tisch typ gruppe platz rang
  nr punkt am vom ab bis zum der die zur

parts:
  # No open stem, since "Buchholzsumme" is another tie-break.
  buchholz: >-
    ~buchholz | bucholzwertung+ | buchholtzwertung+ | buccholzwertung+ | buchholzwertung+
    | buchholzzahl+ | buchholzpunkt* | buchholzwert+ | buchholzsystem+ | buchholzfeinwertung
    | bucholzzahl | buholz | buho | BH | BHZ
  opp: gegner+ | gegnerin | gegnerinnen | gegenspieler+ | kontrahent+ | spielpartner+ | gegnerschaft
  who: >-
    spieler+ | spielerin | spielerinnen | spielende+ | teilnehmer+ | teilnehmerin | teilnehmende+
    | mannschaft+ | team+
  the: der | die | das | den | dem | des
  a: ein+
  their: $the | sein+ | ihr+ | all+ | sämtlich+
  score: >-
    punkt+ | punktzahl+ | punktezahl+ | punktestand+ | punktstand+ | endpunkt* | gesamtpunkt*
    | punktsumme+ | punktesumme+ | punktausbeute | score+ | endstand+ | endergebnis* | turnierpunkt*
    | punktanzahl | punkteanzahl | zähler+ | schlusspunkt* | endscore
  more: >-
    [größer+ | groesser+ | höher+ | hoeher+ | höchst+ | größt+] (anzahl | zahl | anz | gesamtzahl)
    [der | an | von] | mehr | meist+ | mehrzahl (der | an)
  tied: punktgleich+ | wertungsgleich+ | betroffen+ | beteiligt+ | betreffend+ | gleichplatziert+
  among: >-
    untereinander | gegeneinander | (zwischen | unter | der) [den] [beiden] ($tied [$who] | $who
    | ihnen)
  black: schwarz | [den] schwarzen (steinen | figuren)
  mean: durchschnitt+ | schnitt+ | mittelwert+ | mittel | durchschnittlich+ | durchschn | mittler+
  rating: >-
    [fide] (elo | dwz | twz | rating+) [zahl+ | wertung+] | elozahl+ | wertungszahl+ | ratingzahl+
    | turnierwertungszahl+ | führungszahl+ | spielstärke
  tiebreak: >-
    feinwertung* | zweitwertung* | drittwertung* | viertwertung* | fünftwertung* | zusatzwertung*
    | hilfswertung* | sonderwertung* | unterwertung* | nebenwertung* | tiebreak* | tie (break+
    | breaker+) | wertungskriteri* | feinkriteri* | entscheidungskriteri* | wertungsreihenfolge
    | rangierungskriteri* | platzierungskriteri* | folgewertung*
  nth: erst+ | zweit+ | dritt+ | viert+ | fünft+ | weiter+ | nächst+ | letzt+
  ordinal: >-
    $nth ($tiebreak | kriteri* | wertung+) | ($tiebreak | wertung | kriterium) (1 | 2 | 3 | 4 | 5)
    | zweitwertung | drittwertung | viertwertung | fünftwertung
  game: >-
    partie+ | spiel+ | ergebnis* | resultat+ | begegnung+ | sieg+ | niederlage+ | runde+
    | turnierpartie+ | gewinn+
  usual: >-
    normal+ | regulär+ | gespielt+ | echt+ | tatsächlich+ | ausgetragen+ | gewöhnlich+ | ordentlich+
    | wirklich+ | real+ | erspielt+ | erzielt+ | ausgespielt+ | erkämpft+ | am brett
  settle: >-
    entscheid+ | entscheidet | entschieden | ermittelt | bestimmt | bestimmen | aufgelöst | trennt
    | trennen | ausschlag | ausschlaggebend | maßgeblich | maßgebend | festgelegt
  be: ist | sind | wird | werden | wurde+
  not: nicht | nie | niemals | keinesfalls
  used: >-
    verwendet | angewendet | angewandt | herangezogen | benutzt | genutzt | eingesetzt | berechnet
    | vorgesehen | zulässig | erlaubt | anwendbar | anzuwenden | gültig | durchgeführt | gebildet
    | sinnvoll | geeignet | angesetzt | vorgenommen | zur anwendung | zum einsatz | statt | infrage
    | in frage | verwenden | anwenden | maßgeblich
  forfeit-loss: >-
    kampflos+ (niederlage+ | verlust*) | forfaitniederlage+ | forfait niederlage+
    | kontumazniederlage+
  same: gleich+ | selb+ | dieselbe+ | derselbe+ | denselben | demselben | dasselbe | identisch+
  as-many: >-
    (gleich | ebenso | genauso | [genau] so) viel+ $score | (ebensoviel+ | gleichviel+
    | genausoviel+) $score
  equal-score: $same [anzahl [an | von]] $score
  points: >-
    [$more] [erzielt+ | erreicht+ | erspielt+] (punkte+ | punktzahl | punktezahl | gesamtpunkt*
    | partiepunkte)
  strike: >-
    streichergebnis* | streichwert* | streichresultat+ | streichung+ | streicher+ | streichgegner+
  planned: >-
    vorgesehen+ | zugelost+ | eingeteilt+ | gepaart+ | ursprünglich+ | geplant+ | eigentlich+
    | abwesend+ | nicht (angetreten+ | erschienen+)
  elected: (gewählt+ | freiwillig gespielt+ | zum spielen gewählt+ | wahrgenommen+)
  counts: >-
    zählt | zählen | gilt | gelten | gewertet | behandelt | gezählt | gerechnet | berücksichtigt

# Names that mean a tie-break wherever they stand.
proper:
  BH: >-
    (voll+ | ungekürzt+ | einfach+ | vollständig+ | gesamt+ | normal+ | komplett+) $buchholz
    | $buchholz [wertung] (gesamt | total | voll | ungekürzt | ohne $strike) | gesamtbuchholz*
  BH/M1: medianbuchholz* | mittelbuchholz*
  AOB: >-
    $mean [$their] $buchholz [wertung+ | zahl+] $their $opp | buchholzschnitt [$their $opp]
    | buchholzdurchschnitt [$their $opp] | $buchholz $mean [$their $opp] | $mean [der] gegner+
    $buchholz
  OTHER_BUCHHOLZ_SUM: >-
    buchholzsumm* | bucholzsumm* | $buchholz summ* | buhosumm* | feinbuchholz* | verfeinert+
    $buchholz | summe $their $buchholz [wertung+ | zahl+ | punkte] [$their $opp] | buchholz buchholz
    wertung | summenbuchholz
  FB: (vorab | voraus) $buchholz | vorausbuchholz | vorabbuchholz
  SB: >-
    $sonneborn (wertung+ | zahl+ | punkte+) | sobe wertung | bergerwertung | berger wertung
    | sobewertung | soberg | sonnebornwertung
  ESB: erweitert+ $sonneborn
  OLYMPIAD_SB: olympiade $sonneborn [wertung]
  EMGSB: olympiade $sonneborn [wertung] ohne $strike
  DE: >-
    (direkt+ | dir) (vergleich+ | begegnung+ | duell+ | aufeinandertreffen) [$among]
    | (direktvergleich+ | direktbegegnung+ | direktduell+) [$among] | direct encounter
  EDE: erweitert+ (direkt+ (vergleich+ | begegnung+) | direktvergleich+)
  PS: >-
    fortschrittswertung+ | fortschritt+ wertung | summenwertung+ | progressivwertung+ | [summe der]
    (progressiv+ | kumulativ+ | fortlaufend+) (wertung+ | $score) | fortschrittspunkte | progressive
    scores | summe der fortschritts*
  KS: koyawertung | koyasystem+
  WIN: siegwertung+ | siegewertung | sieg wertung
  GE: >-
    games [one] elected to play | [$more] $elected (partien | spiele) | [$more] (partien | spiele)
    [zu denen | für die | die] (man | $the $who) (angetreten ist | spielen wollte | zu spielen
    gewählt hat) | [$more] (partien | spiele) die (man | er | $the $who) [zu] spielen (gewählt hat
    | wollte | wählte) | zu spielen gewählt+ partien | [$more] (zum spiel | zur teilnahme) gewählt+
    partien | [$more] (partien | spiele) , (die | zu denen | für die) [sich] (man | er | $the $who
    | ein $who) [sich] ([zu] spielen (gewählt hat | wollte | wählte) | entschieden hat | angetreten
    ist | zum spielen (gewählt | ausgewählt) hat)
    | [$more] (partien | spiele) [,] (zu denen | für die | die | in denen) [sich] (man | er | $the
    $who | ein $who) (antreten wollte | bereit war | antrat | gemeldet hat | bestreiten wollte)
  REP: >-
    rounds [one] elected to play | [$more] $elected runden | [$more] runden [,] (die | zu denen
    | für die | in denen) [sich] (man | er | $the $who | ein $who) [sich] ([zu] spielen (gewählt hat
    | wollte | wählte) | entschieden hat | angetreten ist)
  PTP: perfekt+ (turnierleistung | [turnier] performance | turnierperformance)
  APPO: >-
    $mean [der] perfekt+ (turnierleistung+ | performance+ | turnierperformance+ | leistung+) $their
    $opp
  APRO: >-
    $mean [der] (turnierleistung+ | performance+ | turnierperformance+ | leistung+) $their $opp
    | $mean (gegnerperformance | gegnerleistung)
  ARO: >-
    gegnerschnitt+ | gegnerdurchschnitt+ | gegnereloschnitt | $mean [der] ($rating | wertung+)
    $their $opp | (eloschnitt | elodurchschnitt | ratingschnitt | ratingdurchschnitt
    | durchschnittselo | wertungsschnitt | wertungsdurchschnitt | durchschnittsrating
    | durchschnittswertung | $rating $mean) $their $opp | $rating (gegnerschnitt
    | gegnerdurchschnitt) | gegner+ ($rating $mean | eloschnitt | $mean) | $mean [der] (gegnerelo*
    | gegnerwertung* | gegnerrating* | (gegner | gegnerisch+) $rating) | average rating of opponents
  SSSC: kombination aus $score und (gegnerstärke | spielplanstärke)
  BC: berliner (wertung | brettwertung) | brettwertung | board count
  TBR: >-
    (ergebnis* | resultat+) (am | an den | der) (spitzenbrett* | (ersten | oberen | vorderen)
    brett*)
  BBE: (streichung | ausschluss) (des | der) (letzten | unteren | untersten | hinteren) brett*
  USCF_MM: modified median | modifiziert+ median
  USCF_OPP_CUM: kumulativ+ (wertung | $score) $their $opp

# Descriptions, which are tie-breaks when the text is about ties.
described:
  DE: >-
    [(ergebnis* | resultat+) (der | aus den)] (partie+ | spiel+ | begegnung+ | ergebnis*
    | resultat+) $among [$among] | [(ergebnis* | resultat+) der] (direkt+ | gegenseitig+
    | persönlich+) (partie+ | ergebnis* | resultat+ | spiel+) [$among] | vergleich $among
    | (ergebnis | resultat) (der | ihrer) (direkten | gemeinsamen) (partie | begegnung) | partie
    gegeneinander
  BH: >-
    summe $their [erzielt+] ($score $their $opp | gegnerpunkt* | gegnerisch+ $score) | (punktsumme
    | punktesumme) $their $opp | gegnerpunktsumme
  SB: summe der $score $their (besiegt+ | geschlagen+) $opp
  WIN: >-
    $more (siege+ | gewinnpartien | siegpartien | gewinne) | siegzahl | sieganzahl | siegeszahl
    | number of wins
  WON: >-
    [$more] [am brett] gewonnen+ (partien | spiele) [am brett] | [$more] (siege+ | gewinnpartien) am
    brett | [$more] (am brett (erzielt+ | erspielt+ | errungen+) | erspielt+) siege+ | [$more]
    (siege+ | gewinnpartien) ohne kampflos+ [siege+ | partien]
  BWG: >-
    [$more] (schwarzsieg+ | schwarz siege+ | (siege+ | gewinnpartien | gewonnen+ partien) mit $black
    | mit $black (gewonnen+ (partien | spiele) | erzielt+ siege+) | gewonnen+ schwarzpartien)
    | [$more] (partien | spiele) , die [man | $the $who] mit $black gewonnen (wurden | hat)
  BPG: >-
    [$more] ([gespielt+] (schwarzpartien | schwarzspiele | schwarz partien | (partien | spiele) mit
    $black) | mit $black gespielt+ (partien | spiele)) | [$more] (partien | spiele) , die [man
    | $the $who] mit $black gespielt (wurden | hat)
  PS: kumuliert+ $score | summe der (zwischenstände | rundenstände | zwischenergebnisse)
  TPR: >-
    turnierleistung+ | turnierperformance | (turnier | elo | rating | dwz) (performance | leistung)
    | eloperformance | eloleistung | ratingleistung | performance rating | leistungszahl
  TPN: turnierpaarungsnummer | turnier paarungsnummer
  STD: standardpunkt+ | standard punkte
  MPTS: "[$more] (mannschaftspunkt+ | matchpunkt+ | teampunkt+ | wettkampfpunkt+)"
  GPTS: "[$more] (brettpunkt+ | einzelpunkt+)"
  RTNG: (höher+ | höchst+ | niedriger+ | niedrigst+ | besser+) [eigen+] $rating
  OTHER_AGE: >-
    (jünger+ | älter+) ($who | kind) | (geringer+ | niedriger+ | höher+ | jünger+) (alter
    | lebensalter)

# Ordinary words, which are tie-breaks only when they stand alone as an entry.
everyday:
  PTS: $points
  WIN: siege+ | gewinnpartien | siegpartien
  BPG: "[$more] schwarz"
  PS: fortschritt | progressiv+ | kumulativ+
  BH/M1: median [1] | mittelwertung
  BH/M2: median 2
  BH/C1: cut 1
  BH/C2: cut 2
  TPR: performance | leistung
  ARO: eloschnitt | elodurchschnitt | $rating $mean | gegnerelo
  RTNG: "[eigen+] $rating"
  TPN: >-
    [niedriger+ | kleiner+] (startnummer+ | startrang* | setzliste* | setzrang* | paarungsnummer+
    | setznummer+ | setzplatz)
  OTHER_AGE: alter | lebensalter | geburtsdatum

modifier:
  C1: >-
    cut [eins] | minus (1 | eins) | gekürzt+ [1] | reduziert+ | verkürzt+ | mit [$a | 1] $strike
    | ($a | 1) $strike | abzüglich (eines | einer | 1) $strike
  C2: cut zwei | minus (2 | zwei) | [mit] (zwei | 2) $strike | gekürzt+ 2
  M1: (median | mittler+ | gemittelt+) [1]
  M2: median (2 | zwei)

month:
  1: januar | jänner | jan
  2: februar | feber | feb
  3: märz | maerz | mrz
  4: april | apr
  5: mai
  6: juni | jun
  7: juli | jul
  8: august | aug
  9: september | sept | sep
  10: oktober | okt
  11: november | nov
  12: dezember | dez

concepts:
  # Phrases that only hide the misleading words inside them.
  nothing: >-
    (geht | gehts | ging) [es] [_] los | los geht+ | los gehts | schweizer (franken | schachbund+
    | meister* | $who | bürger+ | führungsliste | einzelmeister*) | nicht nur | nicht (später
    | früher) als | ohne ausnahme+ | wie (im | in der | in den) (vorjahr+ | letzten jahr+
    | vergangenheit) | jahre alt | (in | aus | sf | sv | sc | sk | tsv | % ) buchholz (in der | i d)
    nordheide | buchholz (in der | i d) nordheide | (herr+ | frau) (buchholz | berger) | $rating
    (liste+ | grenze+ | gruppe+) | gleich (nach | zu beginn | im anschluss) | nach wie vor | (findet
    | finden) statt | statt (im | in | am | als | nach) | nicht zuletzt | alte+ (schule | rathaus
    | post) | schweizer (schach* | meister*) | kein+ (doppelpreis+ | startgeld) | % runden turnier+
    | (statt | anstatt | anstelle) [$the | von | $a] $buchholz [wertung] | $buchholz [wertung] (wird
    | werden) [hier | dabei | daher | (im | in | bei | beim) [_] _] nicht (gewertet | berücksichtigt
    | gezählt | ermittelt | ausgewiesen)

  # Grammar
  conjunction: und | sowie
  either: oder | bzw | beziehungsweise | noch
  but: aber | sondern | während | wohingegen | obwohl
  example: zum beispiel | z b | beispielsweise | bspw | üblicherweise
  because: weil | da | denn | deshalb | daher
  if: >-
    wenn | falls | sofern | soweit | sollte+ | im fall+ | bei (weniger | bis zu | unter | höchstens
    | maximal | gering+ | zu)
  not: $not | kein+ | weder | niemand | nicht (für | bei) | (zählt | zählen) nicht [mit]
  without: ohne [jed+ | $a]
  instead: >-
    (statt | anstatt | anstelle | an stelle) ($the | $a | von) | anstatt | anstelle | an die stelle
    | anders als | im (gegensatz | unterschied) (zu | zum | zur) | (ersetzt | ersetzen | löst) $the
    | statt | (die | welche) die (fassung | version | ausgabe | regeln | regelung)
  unused: >-
    $not [mehr] $used | (findet | finden) keine (anwendung | verwendung | berücksichtigung) | keine
    (anwendung | verwendung | rolle | gültigkeit) | keinen sinn | (gibt es | gilt | gelten
    | existiert) nicht [mehr] | (gibt | gilt | gelten | erfolgt) [es] (daher | deshalb | hier
    | dabei) nicht | erfolgt nicht | entfällt | entfallen | abgeschafft | aufgehoben | weggefallen
    | abgelöst | veraltet | überholt | unzulässig | verboten | ungeeignet | sinnlos | umbenannt
    | außer kraft | verzichtet | $be (ausgeschlossen | ersetzt) | ersetzt worden | ausgedient
    | ersatzlos gestrichen | wurde+ durch _ [_] [_] ersetzt | (gibt es | gilt | gelten | existiert)
    (seit [_] % | daher | damit | heute | also) nicht mehr | $not mehr (gilt | gibt | existiert
    | gebräuchlich | aktuell | teil) | $not (berücksichtigt werden | in betracht) | kein+ kriterium
    mehr | gehört der vergangenheit an
  replaced: >-
    $be (ersetzt | abgelöst | umbenannt) | abgelöst | umbenannt | ersetzt worden | wurde+ durch _
    [_] [_] ersetzt
  inert: >-
    kein+ (einfluss | auswirkung+ | bedeutung) | nur (zur information | informativ | informatorisch
    | nachrichtlich) | ohne (bedeutung | einfluss | belang)
  would: würde+ | wäre+
  zero: null | 0 punkt+ | keine punkte
  likened: wie | als | gleichgestellt | gleichgesetzt | gleichwertig
  real-game: $usual [$usual] (partie+ | spiel+ | sieg+ | ergebnis*) | am brett | brettsieg+
  cap-value: >-
    (vorgesehen+ | zugelost+ | eingeteilt+ | gepaart+ | geplant+) $opp | (angepasst+ | bereinigt+
    | korrigiert+) $score | halb+ (rundenzahl | rundenanzahl | anzahl) | hälfte der (rundenzahl
    | rundenanzahl | runden | möglichen) | mal (der | die) rundenzahl
  other-event: >-
    (nächst+ | kommend+) (jahr+ | saison) | qualifizier* [sich] für | qualifikation (für | zum
    | zur) | aufstieg in | startplatz (für | im)
  change: geändert | änderung+ | neu gefasst
  relative: welch+ | wer
    | derjenige | denjenigen | demjenigen
  about: für [$the] | bezüglich | hinsichtlich | zur | in der
  including: einschließlich | inklusive | inkl | samt | einschl
  with: mit
  rejects: >-
    verzicht* [wird | wir] auf | verbiete* | untersagt | vermeide* | verbot | abschaffung | wegfall
  counted: >-
    zählt | zählen | gezählt | gewertet | berücksichtigt | mitgezählt | eingerechnet | mitgerechnet
    | einbezogen | angerechnet
    | behandelt | fließt | fließen
    | (geht | gehen) in
  step: zuerst | zunächst | erst | erstens | zweitens | drittens | viertens | vorrangig
  no-longer: $not (mehr | länger)
  past: >-
    (letzt+ | vergangen+ | vorig+) (jahr+ | saison) | vorjahr+ | früher+ | bisher | bisherig+
    | ehemal* | vormals | alt+ | bislang | bis (2023 | 2024 | 2026)
  past-tense: war+ | wurde+ | hatte+ | galt+ | entschied+ | hieß | gab | zählte+
  until: bis [zum | ende] | vor [dem]
  then: >-
    dann | danach | anschließend | darauf | daraufhin | sodann | gefolgt von | zuletzt | schließlich
    | letztlich | letztendlich | hilfsweise | ersatzweise | notfalls | nötigenfalls | ansonsten
    | sonst | andernfalls | anderenfalls | als (letztes | nächstes) [mittel] | (am | zum) schluss
    | nachrangig | im (zweifel | notfall | zweifelsfall | anschluss) | zweitens | drittens | zu
    guter letzt | äußerstenfalls | in letzter instanz | wenn nötig | falls nötig
    | erforderlichenfalls
  ordinal: $ordinal
  filler: >-
    $the | $a | sein+ | ihr+ | $nth | höher+ | besser+ | größer+ | ergebnis | auch | nur | noch
    | zusätzlich | zuerst | zunächst | in (dieser | folgender | der) reihenfolge | der reihe nach
    | nacheinander | jeweils | ggf | gegebenenfalls | $ordinal
  suffix: >-
    system+ | wertung+ | zahl+ | punkte+ | wert+ | methode | verfahren | koeffizient+ | $tiebreak
  lead-in: >-
    nach | gemäß | durch | per | mittels | über | anhand | entscheidet | entscheiden | gilt | gelten
    | zählt | zählen | ist | sind | wird | werden | folgt | folgen | vor
  decides: >-
    entscheidet | entscheiden | entschieden | herangezogen | angewendet | angewandt | verwendet
    | gilt | zählt | als | den ausschlag | maßgeblich | ausschlaggebend | über | gewertet
    | ermittelt | gereiht | zur anwendung | bestimmt
  that-is: d h | das (heißt | ist) | also | nämlich | sprich | bedeutet | definiert als
  defines: >-
    bedeutet | (ist | sind) (die summe | der durchschnitt | definiert) | (ergibt | errechnet
    | berechnet) sich | steht für | bezeichnet | addiert | summiert
  calculating: berechnung+ | zur ermittlung der $buchholz | errechnung | zwecke+
  own: eigen+ | selbst | selber | eigenpunkt*
  same: $same | ebenso | genauso | entspricht | entsprechen | ebenso viel+
  two: zwei | 2 | beiden
    | beide
  all: all+ | jed+ | sämtlich+
  both: >-
    (beid+ | all+) (fäll+ | system+ | gruppe+ | turnier+ | modi | format+ | klasse+ | variante+)
    | unabhängig (vom | von dem) (modus | system | format | spielsystem | turniermodus) | $same
    $tiebreak | in jedem fall
  now: >-
    jetzt | nun | nunmehr | (dies+) (jahr+ | saison) | heuer | ab sofort | künftig | aktuell+
    | derzeit

  # Systems
  swiss: >-
    schweizer (system+ | modus | turnier+ | art | paarungssystem+) | schweizersystem+ | ch system+
    | runden (schweizer | ch) [system+] | schweitzer system+ | swiss system | holländisch+ system+
    | schw system
  round-robin: >-
    *rundenturnier* | rundensystem+ | *vollrund* | doppelrundig+ | einrundig+ | einfachrundig+
    | rutschsystem+ | runden turnier+ | jed+ [$who] [spielt] [einmal | zweimal] gegen jed+ | jed+
    [$who] (spielt | trifft | tritt) [einmal | zweimal | je einmal] (gegen | auf | mit) (jed+
    | alle) | alle gegen alle | berger (tabelle+ | tafel+) | bergertabelle+ | rundenmodus
    | ligasystem | hin und rückrunde | (einfach+ | doppelt+) runde | spielen [je | jeweils] (einmal
    | zweimal) gegeneinander | alle [$who] spielen [je | jeweils] [einmal | zweimal] gegeneinander
    | jed+ [$who] [_] [_] gegen (jeden | alle) anderen | jeder mit jedem | rundenturnier*
    | rundenspiel+ | einfachrunde | vollturnier+
  team-event: >-
    mannschaftsturnier+ | *mannschaftsmeister* | mannschaftskampf* | mannschaftskämpfe+
    | teamturnier+ | mannschaftspokal | (jede | % | sechs | acht | zehn | punktgleich+) (mannschaft+
    | teams) | *ermannschaft* | mannschaftspunkt+
  section: >-
    open | meisterturnier+ | meistergruppe | meisterklasse | hauptturnier+ | amateurturnier+
    | finale+ | endrunde | vorrunde+ | finalrunde | einladungsturnier+ | jugendturnier+
    | seniorenturnier+ | GM | IM | masters | (gruppe | turnier | klasse | kategorie) (A | B | C | D
    | 1 | 2 | 3) | (A | B | C | D) (gruppe | turnier+ | klasse | open)
  entries: >-
    weniger [als] | teilnehmerzahl+ | meldungen | anmeldungen | beteiligung | melden | gemeldet
    | bei (weniger | bis zu | unter | höchstens | maximal | gering+ | zu) | zu wenig+
    | teilnehmerfeld
  may: kann | können | könnte+ | darf | dürfen | behält sich | vorbehalten
  contest: >-
    blitz* | schnellschach* | mini | (spielen | gibt es | folgt | entscheidet) [_] $a | (wird
    | erfolgt | entscheidet) $a | in einem
  play-off: >-
    *stichkampf* | stichkämpfe+ | stichpartie+ | blitzentscheid* | entscheidungspartie+
    | entscheidungsspiel+ | entscheidungsmatch+ | entscheidungskampf+ | entscheidungskämpfe+
    | entscheidungsturnier+ | stechen+ | playoff+ | play off+ | blitzpartie+ | schnellpartie+
    | schnellschachpartie+ | armageddonpartie+ | sudden death | (tiebreak | tie break) (partie+
    | match+) | blitzstechen | stichturnier+

  # Ties
  tiebreak: $tiebreak | $ordinal | $same $tiebreak
  tie: >-
    punktgleich* | punktegleich* | wertungsgleich* | *gleichstand* | gleichstände+ | gleichheit
    | gleichauf | ex aequo | $equal-score | gleich viel+ $score | gleichplatziert+ | gleichrangig+
    | ranggleich* | $score gleich | geteilt+ (platz+ | plätze+ | ränge+)
  still-tied: >-
    (noch | weiter+ | weiterhin | erneut+ | wieder | wiederum | nochmalig+ | immer noch | noch immer
    | fortbestehend+ | verbleibend+ | abermalig+ | völlig+ | vollständig+ | absolut+ | anhaltend+)
    [$a] (gleich | *gleichstand* | gleichstände+ | *gleichheit* | gleichauf | punktgleich+
    | wertungsgleich+ | unentschieden | identisch) | (auch | ebenfalls) [$the | dies+ | hier | dann
    | danach | sie | dort] [$tiebreak | wertung+ | kriterien] (gleich | identisch) | (all+
    | sämtlich+) [dies+] ($tiebreak | wertung+ | kriterien | werte) (gleich | identisch
    | ausgeschöpft | erschöpft) | alles gleich | kein+ (entscheidung | unterschied+ | klärung
    | trennung | reihung) | (gleichheit | gleichstand) (in | bei) all+ | wertungsgleich* | hilft
    [auch] [das | dies] nicht | nicht (zu trennen | trennen | getrennt | aufgelöst) | nicht (zu
    einer | zur) (entscheidung | klärung | reihung) | kein+ (eindeutig+ | klar+) (entscheidung
    | reihenfolge | rangfolge | ergebnis | sieger) | (reicht | reichen | genügt | genügen | hilft
    | helfen | entscheidet | entscheiden) [auch] (das | dies | diese | es) [alles] nicht | (versagen
    | versagt) | nichts entschieden | (dann | danach | hier) [immer] noch (gleich | gleichstand)
    | (noch | weiterhin) kein+ (entscheidung | sieger) | gleichheit all+ | in allem gleich
    | übereinstimm* | stimmen [auch] [_] [_] überein
  ranking: >-
    rangfolge | rangliste | rangierung | platzierung+ | plazierung+ | reihung | gereiht | rangiert
    | endstand | tabelle | endtabelle | abschlusstabelle | plätze | platz | rang | sieger+
    | turniersieg* | kriterien | wertung+ | turnierwertung | endwertung | schlussrangliste
    | endrangliste | klassement | rangordnung | titel | siegerermittlung | gewertet nach
  settles: $settle | gilt | gelten | herangezogen | verwendet | angewendet | angewandt | vergeben
  shared: geteilt | teilen | aufgeteilt | teilung
    | (gleich+ | gemeinsam+) (platzierung | platz | rang)
  other-topic: >-
    *preis* | pokal+ | bedenkzeit | protest+ | schiedsrichter+ | schiedsgericht | startgeld+
    | spielort | zeitplan | anmeldung | kontakt | veranstalter | ausrichter | turnierleitung
    | sonstiges | datenschutz | verpflegung | handy* | teilnahmeberechtig* | siegerehrung | einsatz
  us-chess: us chess

  # Lots
  lots: >-
    losentscheid* | losverfahren | losziehung | losentschied | loswurf | (das | dem | per | durch
    | durchs | mittels | im) los | los entscheid* | gelost | ausgelost | losen | auslosen | zu losen
    | auszulosen | erlost | (durch | per | mittels | entscheidet) [$a | die] (auslosung | losung
    | zufall | verlosung | würfel*) | (auslosung | zufall) entscheidet | (ziehen | ziehung) (von
    | des | eines | der) los+ | lose gezogen | münzwurf* | münzentscheid | (eine | die) münze
    | zufallsregel | zufallszahl+ | zufallsprinzip | zufallsgenerator+ | zufallsentscheid*
    | zufallswert+ | zufallsauswahl | zufällig | der zufall | gewürfelt | ausgewürfelt
    | (entscheidet | ein) los | los (gezogen | bestimmt) | ein los [gezogen] | losweg+ | ziehung
    | münzwerfen | (münze | würfel) (entscheidet | geworfen) | kopf oder zahl | (dem zufall | dem
    glück) überlassen | (glück | schicksal) entscheid* | losglück | (aus dem | aus einem) (hut
    | topf | lostopf) | (hölzchen | streichholz | streichhölzer | zettel) (ziehen | gezogen)
    | (ziehende+ | gezogene+ | geworfene+) (los+ | münze) | (zuletzt | schließlich | notfalls | dann
    | danach) [das] los | (lost | losen) [$the] [_] (aus) | lost | ausgeknobelt | knobeln |
    auswürfeln | würfeln | würfelwurf | (wirft | werfen) [_] [_] [eine] münze | (zieht | ziehen) [_]
    [_] (ein los | lose | eine karte) | lose | fortuna | losentscheidung | zufallsziehung |
    zufallsverfahren
  bare-lots: los | auslosung | losung | zufall | münze
  other-lots-purpose: >-
    *farb* | weiß | schwarz | anzug* | paarung* | gepaart | startnummer+ | losnummer+ | startrang*
    | setzliste* | nummern | paarungsnummer+ | startreihenfolge | tombola | verlost | gutschein+
    | sachpreis+ | sonderpreis+ | überraschungspreis+ | chess 960 | schach 960 | *stellung*
    | eröffnung* | erst+ runde | runde 1 | gruppeneinteilung | gruppen | warteliste | heimrecht
    | sitz* | *kontrolle* | halbfinal* | spielplan | (nächst+ | jed+) runde | runden $be
    | (reihenfolge | abfolge) (der | dieser) [_] ($tiebreak | kriterien | wertungen | anwendung)
    | (deren | ihre | welcher) reihenfolge | welche $tiebreak | wertungsreihenfolge | wer [_]
    (beginnt | anzieht | aussetzt) | farben | brett (nummer+ | verteilung) | gruppenzuteilung
    | startplätze+ | teilnehmerplätze+ | restplätze+ | nachrück* | losnummer+ | rangnummer+
    | setznummer+ | setzreihenfolge | turniernummer+ | unter (allen | den) (teilnehmern
    | anwesenden)
    | zuschauer+ | geschenk+ | buchpreis+
  pairing: paarung+ | gepaart | gesetzt | setzung | setzliste | erstrundenpaarung+

  # Unplayed rounds
  bye: >-
    *freilos* | bye+ | spielfrei+ | ungespielt+ | nichtgespielt+ | nicht (gespielt+ | ausgetragen+)
    | freirunde+ | (ausgefallen+ | versäumt+ | verpasst+ | ausgelassen+ | ausgesetzt+) (runde+
    | partie+) | aussetz* | abwesenheit+ | (ein | zwei | drei | 1 | 2 | 3) (bye+ | freilos+)
    | auszeit+ | ohne gegner | fehlend+ gegner
    | nicht (stattgefunden+ | zustande (gekommen+ | kommt | kam) | stattfindet | gepaart+) | (partie
    | runde) (ausfällt | ausgefallen) | (fällt | fallen) [eine | die] (partie+ | runde+) aus |
    partieausfall* | pausier* | ausgesetzt | (setzt | setzen) [_] [_] [_] aus | ungepaart+ |
    fehlrunde+
  forfeit: >-
    $forfeit-loss | kampflos* | forfait* | kontumaz* | nichtantr* | nichterschein* | w o | nicht
    (antritt | antreten | angetreten+ | erscheint | erschienen+) | (kampflos+ und gespielt+
    | gespielt+ und kampflos+) $game [werden] [_] [_] [_] (gleich | gleichgestellt)
    | (tritt | treten) [_] [_] [_] nicht an | (erscheint | erscheinen) [_] [_] [_] nicht |
    fernbleib* | ferngeblieben+ | fernbleibt | ausbleib* | nichtangetreten+ | (ohne | ohne zu)
    (spiel | kampf | spielen) (gewonnen+ | verloren+) | am grünen tisch | walkover | freipunkt+ | ±
  virtual-opponent: virtuell+ ($opp | $who)
  dummy: >-
    dummy* | dummies | (fiktiv+ | imaginär+ | gedacht+ | hypothetisch+ | künstlich+ | angenommen+
    | rechnerisch+ | theoretisch+ | erfunden+ | dummy | platzhalter) ($opp | spieler+)
    | scheingegner+ | ersatzgegner+ | phantomgegner+ | platzhalter* | strohmann | (nicht
    existierend+ | simuliert+ | unterstellt+ | fingiert+) ($opp | spieler+) | doppelgänger
    | spiegelbild
    | (virtualisiert+ | konstruiert+ | fiktional+ | vorgestellt+ | ausgedacht+ | nominell+ |
    stellvertretend+) ($opp | spieler+) | pseudogegner+ | geistergegner+ | schattengegner+ |
    fantasiegegner+ | phantasiegegner+ | rechengegner+ | kunstgegner+ | fiktivgegner+ | phantom
  against-self: gegen sich [selbst | selber]
  opponent: >-
    $planned $opp | $opp | gegnerisch+ | gegnerpunkt* | gegnerergebnis* | gegnerwert* | jemand+
  player: $who | er | sein+ | man
  score: >-
    $equal-score | $as-many | $points | $score | (angepasst+ | bereinigt+ | korrigiert+) $score
    | ergebnis | turnierergebnis* | resultat | so viel+ $score | eigenpunkt* | % , 5 punkt+
  same-score: $equal-score | $as-many | so viel+ $score
  final: >-
    endpunkt* | endstand+ | endergebnis* | schlusspunkt* | endscore | ende | turnierende
    | turnierschluss | beendet | abschließt | endgültig+ | final+ | $same (endpunkt* | endstand+
    | endergebnis*) | gesamtpunkt*
  at-the-time: >-
    (zu | bis zu) (diesem | dem | jenem) zeitpunkt | zum zeitpunkt | vor (der | dieser | jener) [_]
    (runde | partie) | (zu beginn | am anfang) (der | dieser) [_] runde | bis (dahin | dato) | vor
    rundenbeginn | SPR | damalig+ | in die runde (geht | startet) | aktuell+ (punktestand
    | punktzahl) | vorrundenstand
    | bis zu (dieser | jener | der) [_] runde | vor dem (freilos | ausfall | bye) | bisherig+ $score
    | momentan+ $score | zwischenstand+ | bis hierhin
  opposite-result: >-
    (gegenteilig+ | umgekehrt+ | entgegengesetzt+ | komplementär+) (ergebnis* | resultat+)
    | gegenergebnis
  drawn: >-
    remis* | unentschieden | halb+ (punkt+ | zähler+) | ½ | 0.5 | (danach | anschließend | fortan
    | dann) [nur] [noch] remis*
  remaining-rounds: >-
    (verbleibend+ | folgend+ | restlich+ | weiter+ | später+ | übrig+ | nachfolgend+ | ausstehend+
    | darauffolgend+ | anschließend+ | verblieben+) (runde+ | partie+ | spiele+) | restrunde+
    | folgerunde+ | fortan | (von da | ab da | ab dann) [an] | rest des turniers | (danach
    | anschließend | dann) (nur | immer | alle+ | jede | stets) | runde+ danach | bis [zum]
    turnierende | noch (zu spielend+ | ausstehend+ | offen+) (runde+ | partie+) | (danach
    | anschließend | fortan | dann) [nur] [noch] remis* | (runde+ | partie+) , die [noch] (folgen
    | ausstehen | verbleiben)
    | (künftig+ | zukünftig+ | kommend+ | fehlend+ | offen+) (runde+ | partie+) | restpartie+ |
    folgepartie+ | (den | der) rest | (alle+ | jed+) (weiter+ | folgend+ | später+ | übrig+ |
    restlich+) | bis zum (schluss | ende)
  cap: >-
    höchstens | maximal+ | max | obergrenze | höchstgrenze | höchstwert+ | begrenz* | gedeckelt
    | deckel* | gekappt | kappung* | beschränkt | limit* | maximum | minimum (aus | von) | (kleiner+
    | niedriger+ | geringer+) (wert | der beiden) | ($not | kein+) [_] (mehr | höher | größer) [_]
    als | $not (übersteig* | überschreit* | über) | nie (mehr | höher) | nach oben (begrenzt
    | beschränkt) | bis zur (höhe | hälfte) | (übersteigt | überschreitet) [_] (nicht | nie)
    | übersteigen | überschreiten | höchstbetrag | deckelung
  quota: >-
    beantrag* | erlaubt | zulässig | möglich | (pro | je) $who | anmeld* | genommen | nehmen | (ein
    | zwei | drei | 1 | 2 | 3) (bye+ | freilos+)
  no-cap: >-
    unbegrenzt+ | ungedeckelt+ | ungekappt+ | uneingeschränkt+ | (ohne | kein+ | $not) [jed+ | $a
    | nach oben] (obergrenze | begrenz* | deckel* | gedeckelt | kappung* | gekappt | höchstgrenze
    | limit | beschränk*) | (obergrenze | begrenzung | deckelung | kappung) (gibt es nicht
    | entfällt | gilt nicht | erfolgt nicht | findet nicht statt | ist nicht vorgesehen)
  as-played: >-
    (wie | als) [$a | jed+ | all+] [ander+] [ganz] $usual [$usual | gewonnen+] [(oder | und | bzw)
    _] $game | wie (jed+ | all+) ander+ $game | (als | wie) [$usual] (gespielt | ausgetragen) | als
    (partie | partien) | wie [$a] $game am brett | wie [$a] am brett _ | wie (gespielte
    | brettsieg+) | als (wäre+ | ob | seien | sei) (sie | die partie+) [$usual] (gespielt
    | ausgetragen) | $usual [$usual] $game (gleichgestellt | gleichgesetzt | gleich) | (sind | ist)
    [$a] (regulär+ | normal+) partie+ | kein+ unterschied [gemacht] zwischen | nicht zwischen
    | $counts (voll | normal | ganz normal | regulär) | (voll | normal | regulär) ($counts | mit
    | ein) | wie [$a] $usual (gewonnen+ | verloren+ | entschieden+ | beendet+) $game | $usual $game
    (gleich | gleichwertig) (behandelt | gewertet | gestellt) | (kampflos+ und gespielt+ | gespielt+
    und kampflos+) $game [werden] [_] [_] [_] (gleich | gleichgestellt) | (gleich | genauso
    | ebenso) (behandelt | gewertet) wie [_] gespielt+ | wie alle (anderen | übrigen)
    | (als | wie) [ganz] $usual (gespielt | ausgetragen | absolviert | bestritten) | als (hätte+ |
    ob) [sie | die partie+] [$usual] stattgefunden | als (absolviert | bestritten | stattgefunden) |
    (gleich+ | denselben | selb+) (stellenwert | gewicht | status) | (stehen | steht) [_] gespielt+
    $game gleich | (egal | gleichgültig | unerheblich | unabhängig davon) [,] ob | nicht
    unterschieden | ohne unterschied | unterschiedslos
    | ob gespielt oder | gespielt oder nicht | (genauso | ebenso | gleich) viel wie
  over-the-board: am brett
  other-game-purpose: >-
    norm+ | titelnorm+ | *auswertung* | ausgewertet | reugeld+ | bußgeld+ | geldbuße+ | strafe+
    | *farb* | paarung* | brettpreis+ | preisberechtig* | spielberechtig* | mindestzahl | festspiel*
    | anwesenheit*
  except: >-
    außer | ausgenommen | ausnahme+ | mit ausnahme | abgesehen | vorbehaltlich | jedoch | aber
    | allerdings | es sei denn | (bleibt | bleiben) [sie] (ungespielt | unberücksichtigt)
    | unberücksichtigt | nicht (für | bei) | lediglich | hingegen | dagegen
  rating-based: $rating | *rating* | elobasiert+ | wertungszahl* | eloabhängig+ | artikel 10
  own-record: typ+ B | artikel 7 | eigen+ (ergebnis* | resultat+ | bilanz) | $forfeit-loss

  # Pairings
  meet-again: >-
    (zweimal | erneut | mehrmals | mehrfach | nochmals | ein zweites mal) (gegeneinander
    | aufeinander* | gepaart | (gegen | auf) (denselben | den gleichen) $opp)
    | wiederholungspaarung+ | doppelpaarung+
  allowed: erlaubt | zulässig | möglich | gestattet
  pairing-bye: >-
    freilos+ | PAB | (paarungsbedingt+ | zugeteilt+ | zugelost+) (freilos+ | bye+)
    | paarungsfreilos+
  requested: beantrag* | freiwillig+ | antrag | wunsch | gewünscht+ | angemeldet+
  whole-point: (einen | ein | einem | 1 | ganz+ | voll+) punkt
  late-round: >-
    (letzt+ | erst+) [% | zwei | drei | beiden] runde+ | (ab | nach | in | bis) [der] (runde % | %
    runde) | schlussrunde+ | (später+ | übrig+) runden

  # Cuts
  drop: >-
    gestrichen+ | streichen | streicht | $strike | ohne | minus | abzüglich | abgezogen | abzug
    | weggelassen | weglass* | ausgeschlossen | ausschluss | entfernt | ignoriert | unberücksichtigt
    | außer (acht | betracht) | fällt | fallen | herausgenommen | herausgerechnet | ausgeklammert
    | gekürzt | vernachlässigt | außen vor | wegfällt | verworfen | nichtberücksichtigung | (zählt
    | zählen) nicht [mit] | nicht [mit] (einbezogen | eingerechnet) | bleibt (weg | draußen)
    | herausfällt | rausgerechnet | eliminiert | subtrahiert | bereinigt | vermindert
    | weggestrichen
    | (lässt | lassen) [_] weg | ausgelassen | ausgenommen | herausgestrichen | getilgt | übergangen
    | ausgespart
  lowest: >-
    niedrigst+ | schwächst+ | schwaechst+ | schlechtest+ | geringst+ | kleinst+ | wenigst+ | tiefst+
    | punktschwächst+ | punktärmst+ | letztplatziert+ | schlechtestplatziert+ | punktniedrigst+ | am
    (schlechtesten | niedrigsten | schwächsten) (platziert+ | abgeschnitten) | tabellenletzt+
    | schlusslicht+ | am wenigsten | letzte+ der tabelle
  highest: höchst+ | best+ | stärkst+ | punktbest+ | punktstärkst+
  contribution: >-
    produkt+ | beitrag+ | beiträg+ | summand+ | einzelbeitrag | teilprodukt+ | beiträgt | am
    wenigsten (signifikant+ | bedeutsam+ | bedeutend+)
  level-opponents: >-
    (bei | unter | von) mehreren | (gibt es | haben | sind es | sind) [davon] mehrere | mehrere
    [solch+] $opp | (punktgleich+ | gleich schwach+) $opp | schlechtest+ (ergebnis | resultat)
    erzielt

  # Citations
  article: >-
    artikel+ | art | abschnitt+ | absatz+ | abs | ziffer | ziff | punkt | pkt | paragraph+
    | paragraf+ | regel | nr | kapitel | bestimmung
  tiebreak-regulations: >-
    [(play off | playoff | stichkampf) und] $tiebreak (regeln | regulations | bestimmungen
    | reglement+ | ordnung | richtlinien | vorschriften | regelung+ | regelwerk+ | regularien
    | rules) | feinwertungsregel* | feinwertungsbestimmung+ | feinwertungsordnung
    | feinwertungsreglement+ | feinwertungsvorschrift+ | feinwertungsrichtlinie+ | tiebreakregel*
    | zweitwertungsregel* | fide (wertungsregeln | wertungsbestimmungen) | (regeln | bestimmungen
    | reglement+ | richtlinien | regelwerk+ | vorschriften) [der fide] (für | über | zu | zur | zum)
    [$the] [(stichkämpfe+ | play offs) und] $tiebreak
  other-document: >-
    schachregeln | spielregeln | laws [of chess] | fide regeln des schachs | *turnierordnung*
    | *spielordnung* | satzung | ausschreibung | turnierreglement+ | wettkampfordnung
    | wertungsordnung | paarungsregeln | titelbestimmungen | (dies+ | unser+ | vorliegend+)
    (reglement+ | ordnung | bestimmungen) | eloliste | ratingliste | (elo | dwz | rating) liste
    | fide (elo | id | rating | titel | lizenz | auswertung | gewertet) | TO | elo (ausgewertet
    | auswertung | gewertet) | eloauswertung
  own-clause: oben | unten
  handbook: handbuch* | handbook
  that-document: >-
    (dies+ | jen+ | desselben | genannt+) (dokument+ | regelwerk+ | kapitel+ | regeln) | dort+
    | dortig+ | deren | dessen
    | (dies+ | jen+ | genannt+) (reglement+ | bestimmungen) | ebenda
  edition: >-
    fassung+ | ausgabe | version+ | stand | auflage | edition | gültig+ | geltend+ | in kraft
    | beschlossen+ | verabschiedet+ | veröffentlicht+ | revision | wirksam | mit wirkung
  event: >-
    *meisterschaft* | open | turnier+ | festival | saison | pokal | cup | liga | memorial
    | spieljahr
