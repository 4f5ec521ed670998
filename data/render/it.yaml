# The words of `c07lint render`. Notation: docs/render.md.
plural: 0 if n == 1 else 1
decimal: ","
and: e
or: o
date: "{day} {month} {year}"
first_day: "1"
months: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
title: "{name}: regolamento"
untitled: Regolamento del torneo
entry: "{name}: {text}"
points: ["{n} punto", "{n} punti"]
match_points: ["{n} punto squadra", "{n} punti squadra"]
game_points: ["{n} punto individuale", "{n} punti individuali"]
headings: {system: Sistema di gioco, byes: Bye, tiebreaks: Criteri di spareggio, unrated: Giocatori senza Elo, unplayed: Turni non giocati, playoff: Partite di spareggio, remaining: Ulteriore parità, prizes: Premi}
event:
  between: Il torneo si svolge dal giorno {start} al giorno {end}.
  "on": Il torneo si svolge il giorno {start}.
  starts: Il torneo inizia il giorno {start}.
  ends: Il torneo termina il giorno {end}.
  rated: Il torneo è valido per l'Elo FIDE.
  unrated: Il torneo non è valido per l'Elo FIDE.
  norms: È valido per le norme di titolo.
  no_norms: Non è valido per le norme di titolo.
particulars:
  venue: Sede di gioco
  federation: Federazione
  chief_arbiter: Arbitro principale
  time_control: Tempo di riflessione
system:
  swiss: Il torneo si gioca con il sistema svizzero.
  round-robin: Il torneo si gioca con girone all'italiana.
  team-swiss: Il torneo a squadre si gioca con il sistema svizzero.
  team-round-robin: Il torneo a squadre si gioca con girone all'italiana.
  one_cycle: Gli avversari si incontrano una volta.
  cycles: Gli avversari si incontrano {n} volte.
  rounds: ["È previsto {n} turno.", "Sono previsti {n} turni."]
  players: ["Partecipa {n} giocatore.", "Partecipano {n} giocatori."]
  teams: ["Partecipa {n} squadra.", "Partecipano {n} squadre."]
  boards: ["Gli incontri si giocano su {n} scacchiera.", "Gli incontri si giocano su {n} scacchiere."]
pairing:
  dutch: Gli abbinamenti seguono il sistema olandese della FIDE.
  dubov: Gli abbinamenti seguono il sistema Dubov.
  burstein: Gli abbinamenti seguono il sistema Burstein.
  lim: Gli abbinamenti seguono il sistema Lim.
  team: Gli abbinamenti seguono le regole della FIDE per le squadre.
  berger: Gli abbinamenti seguono le tabelle di Berger.
  other: "Abbinamenti: {text}"
acceleration:
  none: Gli abbinamenti non sono accelerati.
  baku: Gli abbinamenti sono accelerati con il metodo Baku.
  unnamed: Gli abbinamenti sono accelerati.
  other: "Abbinamenti accelerati: {text}"
scoring:
  games: La vittoria vale {win}, la patta {draw} e la sconfitta {loss}.
  matches: L'incontro vinto vale {win}, quello pareggiato {draw} e quello perso {loss}.
  MP: Il punteggio principale è dato dai punti squadra.
  GP: Il punteggio principale è dato dai punti individuali.
byes:
  allocated: Il bye assegnato dall'abbinamento vale {points}.
  half: È possibile richiedere bye da mezzo punto.
  half_max: Ogni partecipante può richiedere al massimo {n} bye da mezzo punto.
  half_until: I bye da mezzo punto sono concessi fino al turno {n} compreso.
  half_not_last: Non sono concessi bye da mezzo punto nell'ultimo turno.
  half_not_in_last: Non sono concessi bye da mezzo punto negli ultimi {n} turni.
  no_half: Non sono ammessi bye da mezzo punto.
  full: Possono essere concessi bye da un punto intero.
  no_full: Non sono concessi su richiesta bye da un punto intero.
ties:
  list: "In caso di parità di punti si applicano, nell'ordine, i seguenti criteri di spareggio:"
  order: "La classifica è stabilita dai seguenti criteri, nell'ordine:"
  single: "In caso di parità di punti si applica il seguente criterio di spareggio:"
  shared: In caso di ulteriore parità i partecipanti condividono la posizione.
  play-off: In caso di ulteriore parità si giocano partite di spareggio.
  lots: In caso di ulteriore parità si decide per sorteggio.
  unrated: Nei criteri di spareggio basati sull'Elo, ai giocatori senza Elo è attribuito un Elo di {n}.
unplayed:
  reference: I turni non giocati sono trattati secondo il regolamento FIDE sugli spareggi (C.07) in vigore il primo giorno del torneo.
  reference_with_own: I turni non giocati sono trattati secondo il regolamento FIDE sugli spareggi (C.07) in vigore il primo giorno del torneo, salvo le seguenti disposizioni dell'organizzatore.
  own: Per disposizione dell'organizzatore ai sensi dell'articolo 16.6 di C.07, {rule}.
  round_robin: I forfait contano come partite giocate, tranne tutti i forfait negli spareggi basati sull'Elo e le sconfitte a forfait in quelli di tipo B (articolo 15.2).
  results-stand: I risultati di chi si ritira restano validi.
  cancel-under-half: I risultati di chi si ritira dopo aver giocato meno della metà delle partite sono annullati in classifica.
adjusted_score:
  standard: i bye richiesti da un avversario contano come patte se è assente in tutti i turni successivi, e gli altri suoi turni non giocati contano per i punti assegnati
  as-scored: i turni non giocati di un avversario contano per i punti assegnati, senza correzioni
  all-draws: ogni turno non giocato di un avversario conta come una patta
dummy:
  capped: ogni turno non giocato di un partecipante conta come una partita contro un avversario fittizio con lo stesso punteggio del partecipante, al massimo il punteggio corretto dell'avversario previsto per un forfait, e i punti di una patta per il numero dei turni per un bye (articolo 16.4)
  own-score: ogni turno non giocato di un partecipante conta come una partita contro un avversario fittizio con lo stesso punteggio del partecipante, senza limite
  virtual-opponent: ogni turno non giocato di un partecipante conta come una partita contro un avversario virtuale che inizia quel turno con gli stessi punti, ottiene il risultato opposto e patta tutti i turni rimanenti
  zero: ogni turno non giocato di un partecipante conta come una partita contro un avversario con zero punti
  none: i turni non giocati di un partecipante non aggiungono nulla ai suoi valori
cut:
  absences-first: quando si scarta un valore ha la precedenza il minor contributo di un bye richiesto o di una sconfitta a forfait, purché non sia inferiore al valore altrimenti scartato
  lowest: quando si scarta un valore, i bye richiesti e le sconfitte a forfait non hanno la precedenza
playoff:
  held: Sono previste partite di spareggio.
  place: La parità per la posizione {places} si risolve con partite di spareggio.
  places: La parità per le posizioni {places} si risolve con partite di spareggio.
  before: Queste partite hanno la precedenza sullo spareggio tecnico.
  after: Lo spareggio tecnico si applica prima di queste partite.
  format: Formula delle partite di spareggio
  pairing_numbers: Numeri di abbinamento delle partite di spareggio
  colours: Colori delle partite di spareggio
  time_control: Tempo di riflessione delle partite di spareggio
  schedule: Orario delle partite di spareggio
prizes:
  place: "{n}º posto"
  none: I premi non sono divisibili e sono assegnati secondo la posizione finale.
  equal: I premi sono divisi in parti uguali tra chi ha gli stessi punti.
  hort: I premi sono divisi con il sistema Hort. Chi ha gli stessi punti riceve metà del premio della propria posizione e una quota uguale delle altre metà.
  uscf: I premi in denaro seguono la regola 32B di US Chess. Chi ha gli stessi punti mette in comune i premi a cui concorre e li divide in parti uguali.
  shared_to: Partecipa alla divisione solo chi si classifica entro il {n}º posto.
  minimum: Chi è fuori dalle posizioni premiate partecipa solo se la sua quota è di almeno {amount}.
  categories_whole: I premi di categoria vanno per intero ai migliori classificati di ciascuna.
  things: Ogni premio in natura va a un solo vincitore, secondo la classifica finale.
  one: Ogni partecipante riceve al massimo un premio, il maggiore.
  first_listed: Tra premi dello stesso valore si assegna quello elencato prima.
  several: Un partecipante può cumulare premi di più elenchi.
  trophy: un trofeo ({name})
  trophies: I trofei seguono la classifica finale e si aggiungono a qualsiasi premio.
  category: Premi della categoria «{name}»
filters:
  all: aperta a tutti
  f: giocatrici
  m: giocatori maschi
  rating_below: Elo inferiore a {below}
  rating_from: Elo di almeno {least}
  rating_between: Elo da {least} a {most}
  unrated: solo giocatori senza Elo
  also_unrated: inclusi i giocatori senza Elo
  not_unrated: esclusi i giocatori senza Elo
  born_from: nati nel {first} o dopo
  born_until: nati nel {last} o prima
  born_between: nati dal {first} al {last} compresi
  born_in: nati nel {first}
  federation: della federazione {names}
  club: del circolo {names}
  players: solo {names}
  number: n. {n}
modifiers:
  cut_name: "{name} Cut {n}"
  median_name: "{name} mediano {n}"
  cut_lowest: Si scarta il valore più basso.
  cut_round: Si scarta il valore del turno meno recente.
  cut_product: Si scarta il contributo dell'avversario con il punteggio più basso (il contributo minore, se più avversari hanno quel punteggio).
  cut_highest: Si scarta anche il valore più alto.
  cut_again: Questo taglio si esegue {n} volte.
  MP: Il calcolo usa i punti squadra.
  GP: Il calcolo usa i punti individuali.
  raised: La soglia è alzata di {by}.
  lowered: La soglia è abbassata di {by}.
  ascending: Prevale il valore minore.
  descending: Prevale il valore maggiore.
  fore: Tutte le partite dell'ultimo turno sono considerate patte.
  forfeits: Solo per questo valore, in caso di forfait si usa l'avversario previsto.
  divisor: Il divisore è {n}.
tiebreaks:
  DE: Scontro diretto | i risultati delle partite tra i partecipanti interessati
  WIN: Numero di vittorie | i turni, giocati o meno, che hanno dato tanti punti quanti una vittoria
  WON: Partite vinte | le partite vinte alla scacchiera
  BPG: Partite con il Nero | le partite giocate alla scacchiera con il Nero
  BWG: Vittorie con il Nero | le partite vinte alla scacchiera con il Nero
  PS: Punteggio progressivo | la somma dei punteggi raggiunti al termine di ogni turno
  REP: Turni che si è scelto di giocare | il numero dei turni, meno i bye da mezzo punto o da zero punti e le sconfitte a forfait
  STD: Punti standard | i risultati contati come 1, ½ e 0
  TPN: Numero di abbinamento | il numero definitivo del partecipante nella lista iniziale
  BH: Buchholz | la somma dei punteggi degli avversari
  AOB: Media del Buchholz degli avversari | la media del Buchholz degli avversari incontrati alla scacchiera
  FB: Buchholz anticipato | la somma dei punteggi degli avversari, con tutte le partite dell'ultimo turno considerate patte
  SB: Sonneborn-Berger | la somma del punteggio di ogni avversario moltiplicato per i punti ottenuti contro di lui
  KS: Sistema Koya | i punti ottenuti contro chi ha realizzato almeno la metà del punteggio possibile
  ARO: Media Elo degli avversari | la media arrotondata dell'Elo degli avversari incontrati alla scacchiera
  TPR: Performance | la media dell'Elo degli avversari, corretta con la tabella FIDE secondo la percentuale realizzata
  PTP: Performance perfetta | il minimo Elo per cui è atteso il punteggio realizzato alla scacchiera
  APRO: Performance media degli avversari | la media arrotondata delle performance degli avversari incontrati alla scacchiera
  APPO: Performance perfetta media degli avversari | la media arrotondata delle performance perfette degli avversari incontrati alla scacchiera
  RTNG: Elo | l'Elo del partecipante stesso
  BC: Conteggio per scacchiera | la somma del numero di ogni scacchiera per i punti ottenuti su di essa, dove prevale la somma minore
  TBR: Risultati delle prime scacchiere | i punti sulla scacchiera più alta in cui le squadre differiscono
  BBE: Eliminazione dell'ultima scacchiera | i punti di tutte le scacchiere tranne l'ultima, togliendone altre dal basso fino a trovare una differenza
  MPvGP: Punteggio secondario | tra punti squadra e punti individuali, quelli che non formano il punteggio principale
  EMMSB: Sonneborn-Berger esteso | la somma dei punti squadra di ogni avversario per i punti squadra ottenuti contro di esso
  EMGSB: Sonneborn-Berger esteso | la somma dei punti squadra di ogni avversario per i punti individuali ottenuti contro di esso
  EGMSB: Sonneborn-Berger esteso | la somma dei punti individuali di ogni avversario per i punti squadra ottenuti contro di esso
  EGGSB: Sonneborn-Berger esteso | la somma dei punti individuali di ogni avversario per i punti individuali ottenuti contro di esso
  EDE: Scontro diretto esteso | gli incontri tra le squadre interessate, secondo il punteggio principale e all'occorrenza quello secondario
  EDEBT: Scontro diretto esteso | {EDE}, con gli articoli 12.1 e 12.2 di C.07 per separare due squadre
  EDEBB: Scontro diretto esteso | {EDE}, con gli articoli 12.1 e 12.3 di C.07 per separare due squadre
  EDET: Scontro diretto esteso | {EDE}, con l'articolo 12.2 di C.07 per separare due squadre
  EDEB: Scontro diretto esteso | {EDE}, con l'articolo 12.3 di C.07 per separare due squadre
  SSSC: Combinazione di punteggi e forza degli avversari | il punteggio secondario più il totale dei punteggi principali degli avversari diviso per un numero fisso (articolo 13.4)
  PTS: Punti | i punti ottenuti nel torneo
  MPTS: Punti squadra | i punti per gli incontri vinti e pareggiati
  GPTS: Punti individuali | la somma dei punti dei giocatori della squadra
  USCF_MM: Mediana modificata US Chess | {USCF_SOLKOFF}, senza il più basso sopra il 50%, il più alto al di sotto ed entrambi al 50% (due valori per uno da nove turni)
  USCF_SOLKOFF: Solkoff US Chess | la somma dei punteggi degli avversari, con le loro partite non giocate contate come patte
  USCF_CUM: Cumulativo US Chess | {PS}, meno i punti delle partite non giocate
  USCF_MEDIAN: Mediana US Chess | {USCF_SOLKOFF}, senza il più alto e il più basso (due per parte da nove turni)
  USCF_KASHDAN: Kashdan US Chess | 4 per ogni vittoria, 2 per ogni patta e 1 per ogni sconfitta alla scacchiera
  USCF_OPP_CUM: Cumulativo degli avversari US Chess | la somma dei valori cumulativi degli avversari
  OLYMPIAD_SB: Sonneborn-Berger olimpico | {EMGSB}, senza il bye o, in mancanza, il contributo minore tra gli avversari con meno punti squadra
  OLYMPIAD_BH: Somma olimpica dei punti degli avversari | la somma dei punti squadra degli avversari, senza il bye o, in mancanza, il valore più basso
