numeral:
  1: un | uno | una | prim+
  2: due | second+
  3: tre | terz+
  4: quattro | quart+
  5: cinque | quint+
  6: sei | sest+
  7: sette | settim+
  8: otto | ottav+
  9: nove | nono | nona
  10: dieci | decim+
  11: undici | undicesim+
  12: dodici | dodicesim+
  13: tredici
  14: quattordici

weekday:
  1: lunedì
  2: martedì
  3: mercoledì
  4: giovedì
  5: venerdì
  6: sabato
  7: domenica

provisions:
  refers: (vedi | vedere | si veda | secondo | come da | si rimanda | previst+) [il | lo | al | dal | nel]
    (regolament+ | statuto | RTF)
  ordering: ordine
  selection: invitati | selezione (dei | per) | lista d attesa | wild card+
  # The event
  round: turno
  rounds: turni [di gioco] | numero $of turni
  nth: prim+ | secondo | terz+ | quart+ | quint+ | sest+ | settim+ | ottav+ | nono | decim+
    | undicesim+ | dodicesim+
  participants: giocatori | squadre | partecipanti | numero $of (giocatori | squadre | partecipanti)
  individual: individuale
  double-cycle: doppio (girone | round robin) | girone [all italiana] doppio | andata e ritorno
  takes-place: svolg* | terra | tiene | disput* | luogo | data | date | quando | periodo
  date-link: al | all | a | e | di | del | il | dal
  opens: inizi* | cominci*
  closes: termin* | conclu* | fine
  deadline: entro | scadenz+ | iscrizion+ | preiscrizion+ | pagament+ | quot+ | versament+
    | prenot* | list+ (elo | rating) | arriv+ | partenz+ | aggiornat+ | non oltre
  born: nat+ | nascita
  posted: pubblicat+ | modificat+ | redatt+
  spare-date: recuper+
  bounds: dopo il
  occasion: semilampo | lampo | invito
  yearly: ogni (anno | stagione)
  timetable: calendario | orari+ | programma
  a-day: al giorno | giornalier+ | (a | per) serata
  placing: posto | posti | posizion+
  top-place: titolo
  accelerated: accelerat+
  rated: (valid+ | valevol+) (per | ai fini) [$the | $of] [variazion+] [$of] (elo | rating)
    | omologat+
  not-rated: non [$be] ((valid+ | valevol+) (per | ai fini) [$the | $of] [variazion+] [$of] (elo
    | rating) | omologat+) | senza variazion+ elo
  norm: norm+ (di | per) [$the] (titol+ | MI | GM | IM | maestro | grande maestro)
    | (conseguimento | valido per) [$of | $the] norm+
  dutch: olandese | dutch

  # Byes and scoring
  half-point: mezzo punto | 0 [,] 5 punti
  full-point: (un | 1) punto [intero | pieno] | punto (intero | pieno)
  odd-player: dispari | spaiat+ | senza avversario | non abbinat+
  last: ultim+
  more-than: più di
  at-latest: non oltre | al più tardi | non dopo
  takes-back: annull* | revoc* | irrevoc* | ritir*
  at-most: massimo | max | fino a | non piu di | solo | soltanto
  primary-score: punteggio (principale | primario)
  points: punto | punti | pt
  win: vittori+ | partita vinta
  draw: patt+ | pareggio
  loss: sconfitt+ | partita persa

  # Play-offs, unrated players and prizes
  arrangement: numer+ di (abbinamento | partenza | sorteggio) | color+ | tempo di riflessione
    | cadenza | orario
  format: formula | formato
  precedes: (precedenza | priorita) (su | sul | sullo | sugli | sui | sulle) | precede | precedono
    | prima (di | del | dello | degli | dei | delle)
  minutes: minut+ | min
  games: partit+ | match
  colours: color+
  unrated: (senza | priv+ di | sprovvist+ di) [punteggio] (elo | rating) | non classificat+
    | unrated
  prize: premi | premio | montepremi | rimbors+ [spese]
  money: euro | franchi | denaro | montepremi | contanti
  equally: in parti uguali | equamente | ugualmente
  undivided: indivisibil+ | (non | ne) [$be] (divisibil+ | divis+ | ripartit+ | dividono)

  # No fixed list
  program: programma | software | computer
  defaults: default | predefinit+ | standard | consuet+ | solit+ | usual+ | abitual+
  announced-later: (sara | saranno | verra | verranno) (comunicat+ | annunciat+ | pubblicat+ | res+
    not+ | scelt+) | da (definire | stabilire | decidere) | discrezione
    | (decis+ | stabilit+ | definit+) (dall arbitro | dalla direzione | in seguito)
  order: ordine | sequenza
  before-start: prima $of (inizio | (primo | 1) turno | torneo) | in anticipo | riunione tecnica
    | cerimonia (di apertura | inaugurale)

  vague: tagliat+ | troncat+ | ridott+ | $buchholz (cut | corretto | modificato)
  option: opzion+ | codice
