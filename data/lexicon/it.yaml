# Italian. Notation and the meaning of each section: docs/languages.md.
frequent: >-
  il lo la le gli di del dello della dei degli delle dell al allo alla ai agli alle all dal dalla
  nel nella nei nell sul sulla per con tra fra che non si un una uno ed sono sara saranno viene
  verra verranno essere ha hanno piu come ogni tutti tutte anche se poi dopo caso cui secondo
  torneo turni turno giocatore giocatori partita partite punti punteggio spareggio spareggi parita
  svizzero girone sistema vittorie avversario avversari scontro diretto premi classifica criteri
  regolamento gioco numero
---
endings: a e i o he hi
abbreviations: art artt par cap sez nr num es cfr ecc sig dott tel ore min sec ed reg pag rev
  gen feb mar apr mag giu lug ago set sett ott nov dic avv opp
unfinished: il lo la le gli i di del dello della dei degli delle a al allo alla ai agli alle da dal
  dalla in nel nella nei su sul con per tra fra e ed o che un una uno come si non sono contro suo
  sua spareggio articolo art fide
numbered: cut meno turno turni articolo art punto comma sezione scacchiera gruppo tipo tagliato di

parts:
  the: il | lo | la | l | i | gli | le
  of: di | d | del | dello | della | dell | dei | degli | delle
  to: a | ad | al | allo | alla | all | ai | agli | alle
  opp: avversari | avversari+ | oppositor+ | rival+
  who: giocator+ | giocatric+ | partecipant+ | squadr+ | concorrent+ | scacchist+ | atlet+
  their: propri | propri+ | suo | sua | suoi | sue | loro
  of-opp: "[ottenut+ | realizzat+ | conseguit+ | totalizzat+] [$of | dagli | dai | di tutti
    [$the]] [$their] $opp [incontrat+ | affrontat+]"
  score: punt+ | punteggi | punteggi+
  more: "[maggior | maggiore | piu alto] (numero | n | nr | num) [maggiore | totale | complessivo]
    [$of] | piu | maggiori | totale $of"
  among: (tra | fra) [$the] [due] (loro | essi | $who [interessat+ | coinvolt+ | appaiat+]
    | interessat+ | pari merito | ex aequo)
  black: (con | col | coi | di | del | da) [il | i] [pezzi | colore] (nero | neri)
  rating: (elo | rating) [fide] | punteggi+ elo
  tiebreak: spareggi | spareggio | tiebreak* | tie (break | breaks)
  criterion: (criteri | criterio | sistem+ | metod+) (di | dello) spareggio [tecnico]
    | $tiebreak [tecnic+]
  nth: prim+ | secondo | terz+ | quart+ | quint+ | ulterior+
  ordinal: ($nth | %) ($criterion | criterio)
  game: partit+ | incontr+ | risultat+ | vittori+ | sconfitt+ | gar+
  really: regolarmente | effettivamente | realmente | normalmente
  played: "[$really] (giocat+ | disputat+)"
  usual: normal+ | regolar+ | ordinari+ | real+ | ver+ | effettiv+ | qualsiasi | qualunque | comun+
  real-game: $usual $game [$played] | $game ($usual | $played)
  be: e | sono | sara | saranno | viene | vengono | verra | verranno | va | vanno | sia | siano
    | essere | si
  settle: decid* | decis+ | risol* | determin* | separ* | dirim* | stabil* | romp* | sciogl*
  used: usa | usano | usat+ | utilizz* | applic* | adott* | previst+ | impieg* | calcol* | ammess+
    | effettu* | ricorr* | proced* | consentit+
  worst: peggio | peggior+
    | piu (bass+ | debol+ | scars+ | piccol+) | minor | minor+ | meno (punti
    | forte) | inferior+ | minim+
  ignored: non [$be] (consider* | conta | contano | conteggi* | contat+ | comput* | tiene conto)
  ignored-opponent: $ignored [$the | $of] [(risultat+ | $score) $of] $opp
  forfeit: forfait | forfeit | forfaits | forfeits | forfe | a tavolino
  forfeit-loss: (sconfitt+ | pers+) [a | per] $forfeit
  equal-score: (stess+ | medesim+ | ugual+ | identic+) [numero di] $score | tanti punti
    | $score [final+] (ugual+ | identic+ | pari | equivalent+)
  total: "[$more | maggior | somma $of] $score [total+ | ottenut+ | realizzat+ | conseguit+]"
  chosen: (che | in cui) [$the $who | un $who | si | ciascuno] (ha | e | hanno | sono | abbia)
    (scelt+ | deciso | optato) (di | per) (giocare | disputare) | (scelt+ | elett+) (da | per | di)
    (giocare | disputare) | (giocat+ | disputat+) per scelta | (che | in cui) [$the $who | si] (ha
    | e) (voluto | inteso | accettato di) (giocare | disputare) | volontariamente $played | $played
    volontariamente
  few-byes: (un solo | uno | due | tre | 1 | 2 | 3) bye
  regs: regolament+ | regol+ | norm+ | normativ+ | disposizion+

proper:
  BH: $buchholz (total+ | integral+ | complet+ | inter+ | pien+ | semplice | total | senza (tagli
    | scarti)) | total $buchholz
  AOB: media [$of] $buchholz $of-opp | $buchholz medio $of-opp | media $of $buchholz
  OTHER_BUCHHOLZ_SUM: somma [$of] $buchholz [$of-opp] | doppio $buchholz
  OTHER_VARIANTE_ITALIANA: $buchholz [fide] ([nella | in | con [la] | secondo la] variante italiana
    | italiano)
  SB: (sistema | punteggio | coefficiente | spareggio) berger
  ESB: $sonneborn esteso
  OLYMPIAD_SB: $sonneborn olimpico
  EMGSB: $sonneborn olimpico senza (tagli | scarti)
  DE: "[(risultat+ | esit+) $of] (scontr+ | confront+ | incontr+) dirett+ [$among]
    | classifica avulsa | direct encounter"
  EDE: (scontr+ | confront+) dirett+ estes+
  PS: "[somma [$of]] $score (progressiv+ | cumulativ+) | somma [$of] progressiv+"
  GE: "[$more] partite $chosen | games elected to play"
  REP: "[$more] turni $chosen | rounds elected to play"
  PTP: (performance | prestazione) perfetta [(di | del | nel) torneo]
  APPO: media [$of] (performance | prestazion+) perfett+ $of-opp
  APRO: (media [$of] (performance | prestazion+) | (performance | prestazione) media) [elo] $of-opp
    | ARPO
  ARO: (media [$of] [$score] $rating | $rating medi+) $of-opp
    | [$buchholz] (average | averange) (rating | rat) [of] (opp | opponents)
  SSSC: combinazione $of punteggio e forza $of (calendario | $opp)
  USCF_MM: median+ modificat+
  USCF_OPP_CUM: (cumulativo | progressivo) $of $opp
  BC: conteggio $of scacchiere | board count
  TBR: risultat+ (in | $of | sulla | sulle) prim+ scacchier+
  BBE: eliminazione $of ultim+ scacchier+

described:
  DE:
    - "[(risultat+ | esit+) $of] (partit+ | incontr+ | scontr+ | risultat+) [$played] $among"
    - (risultat+ | partit+) (dirett+ | reciproc+)
  BH: somma [$of] $score [final+] $of-opp
  SB: somma [$of] $score $of-opp (battut+ | sconfitt+)
  WIN: $more vittorie [total+ | ottenut+ | conseguit+] | vinto piu partite
  WON: "[$more] (partite vinte [(sulla | alla) scacchiera] | vittorie (sulla | alla) scacchiera)"
  BWG: "[$more] (vittorie | partite vinte) [ottenut+ | conseguit+] $black"
  BPG: "[$more] partite [$played] $black | $more neri"
  PS: somma [$of] $score (parziali | dopo ogni turno)
  TPR: (performance | prestazione) (elo | rating | (di | del | nel) torneo) | elo performance
  TPN: numero di abbinamento (del | nel) torneo
  STD: punti standard
  MPTS: "[$more | somma $of] punti [di] (squadra | match | incontro) | match point*"
  GPTS: "[$more | somma $of] punti (individuali | [di] (scacchiera | partita)) | game point*"
  RTNG: $rating [iniziale] (piu (alto | elevato | basso) | maggiore | superiore)
    | (maggior | miglior) $rating
  OTHER_AGE: "[$who] piu (giovane | anziano) | (minore | minor | maggiore) eta"

everyday:
  PTS: $total
  WIN: vittorie
  PS: progressiv+ | cumulativ+
  BH/C1: cut 1
  BH/C2: cut 2
  BH/M1: mediano | median
  BH/M2: (mediano | median) 2
  BPG: neri
  TPR: performance | prestazione | perf
  ARO: media $rating | $rating medio
  RTNG: $rating [iniziale | di partenza]
  TPN: numero di (abbinamento | partenza | sorteggio | tabellone) [piu (basso | alto)]
    | (ordine | ranking) iniziale
  OTHER_AGE: eta | data di nascita

modifier:
  C1: "[fide] cut [1 | uno] | tagliat+ [1 | di 1] | troncat+ [1] | ridott+ | meno (1 | uno)
    | taglio 1 | con (uno | un | 1) (scarto | taglio)"
  C2: fide cut 2 | cut due | (tagliat+ | troncat+ | taglio) [di] 2 | meno (2 | due)
    | con (due | 2) (scarti | tagli)
  M1: (mediano | medio | median) [1]
  M2: (mediano | medio | median) 2

month:
  1: gennaio | gen
  2: febbraio | feb
  3: marzo | mar
  4: aprile | apr
  5: maggio | mag
  6: giugno | giu
  7: luglio | lug
  8: agosto | ago
  9: settembre | set | sett
  10: ottobre | ott
  11: novembre | nov
  12: dicembre | dic

concepts:
  nothing:
    - (franc+ | federazione [scacchistica] | cittadin+ | $who | campion+ | campionat+ | canton+
      | nazionalita) svizzer+ | (in | della | dalla) svizzera
    - non (solo | soltanto | appena) | non oltre (le ore | il %) | senza [alcuna] (eccezion+
      | distinzione di eta) | come (l anno scorso | lo scorso anno | in passato | sempre)
    - fasci+ [di] (elo | rating | eta) | pari opportunita | a mossa | per mossa | d eta | di eta
    # Common words, known so that a short passage is recognised and broken words are mended.
    - scacch* | cadenza | moss+ | circolo | social+ | vale | valgono | segu* | svolg* | gioca*
      | disput* | ricev* | attribu* | assegn* | consider* | calcol* | ottien+ | prevale | preved*
      | quanto | quest+ | quell+ | dove | ore | anno | fini | sede | andata | vint+ | vince | bando

  # Grammar
  conjunction: e | ed | nonche
  either: o | od | oppure | ne
  but: ma | mentre | pero | tuttavia | invece | sebbene | anche se
  example: (ad | per) (esempio | es)
  because: perche | poiche | siccome | dato che | in quanto | pertanto | percio
  if: se | qualora | quando | ove | laddove | (in | nel) caso [di | in cui | che] | purche
  not: non | nessun | nessun+ | ne | mai | niente
  without: senza [alcun | alcuna | ricorrere $to | ricorso $to]
  instead: invece $of | anziche | al posto $of | in luogo $of | in sostituzione $of
    | a differenza $of | piuttosto che | sostituisc* | (ha | hanno) sostituito
  unused:
    - non [$be] [piu | mai] [$be | fa | fara] ($used | ricorso | in (uso | vigore) | valid+
      | esist* | adatt+ | (ha | avrebbe) senso | trova applicazione) [piu]
    - $ignored | non (vale | valgono) piu
    - abolit+ | abrogat+ | soppress+ | superat+ | obsolet+ | vietat+ | sostituit+ | rinominat+
      | (stat+) (eliminat+ | rimoss+ | abbandonat+)
  replaced: sostituit+ | rinominat+
  inert: non (influisc* | incid* | ha (effetto | valore)) | (solo | puramente) [a titolo]
    (informativ+ | indicativ+)
  would: sarebbe | sarebbero | avrebbe
  zero: zero | 0 punti | nessun punto
  likened: come | equiparat+ | equival* | (al pari | alla pari | alla stregua) $of | (pesa | pesano
    | vale | valgono | conta | contano) quanto
  real-game: $real-game | (sulla | alla) scacchiera | quell+ $played
  cap-value: $opp (previst+ | designat+ | abbinat+ | assente | programmat+)
    | punteggio (corretto | rettificato | aggiustato) | meta $of (turni | punti | numero | massimo)
    | per il numero $of turni
  other-event: prossim+ (anno | stagione) | (qualific* | ammess+ | promoss+ | accesso) $to
  change: modificat+ | cambiat+ | modific+
  relative: che | cui | chi
  about: riguardo $to | quanto $to
  including: compres+ | inclus+ | includendo | comprendendo | contando
  with: con | col | coi
  # With its object's article, the negation cannot belong to the system named before it.
  rejects: non $be [piu] (usa | utilizz* | applic* | adott* | calcol*) $the
    | vieta | vietano | abolisc* | (ha | hanno) (abolito | eliminato) | evita* | rinuncia $to
    | (e | viene) esclus+ (il | ogni | qualsiasi) ricorso
  counted: conta | contano | conteggiat+ | contat+ | considerat+ | computat+
  step: innanzitutto | anzitutto | dapprima | in primo luogo | per primo
  no-longer: non piu
  past: (scors+ | passat+) (anno | anni | stagion+ | edizion+) | (anno | anni | stagion+ | edizion+
    | version+) (scors+ | passat+ | precedent+) | precedent+ (edizion+ | version+ | $regs)
    | in (passato | precedenza) | precedentemente | vecchi | vecchi+ | un tempo
    | fino al (2023 | 2024 | 2026)
  past-tense: era | erano | aveva | avevano | veniva | venivano | usava | applicava | prevedeva
    | decideva | valeva | contava | contavano
  until: (fino | sino) $to | prima $of
  then: poi | quindi | successivamente | a seguire | in seguito | seguit+ (da | dal | dallo | dalla
    | dall) | infine | in subordine | dopodiche | altrimenti | (in | come) (ultima | estrema
    | seconda | terza) (istanza | analisi | ratio | battuta | risorsa) | (da | per) ultimo
    | se necessario | in mancanza | in (secondo | terzo) luogo | [in | come] (extrema | ultima
    | estrema) ratio | in ultimo caso
  ordinal: $ordinal
  filler:
    - $the | $of | un | uno | una | $their | prim+ | ultim+ | miglior | miglior+ | maggior
      | maggiore | piu alto | total+ | risultat+ | anche | solo | eventual+ | eventualmente
    - (nell | in [questo | quest]) ordine | rispettivamente | $ordinal | chi ha
  suffix: sistema | metodo | coefficiente | punteggio | criterio | fide | $criterion
  lead-in: per | con | da | dal | dallo | dalla | dall | $to | tramite | mediante | secondo
    | in base $to | vale | valgono | conta | contano | decid* | sono | sara | saranno | usa | usano
    | applic* | utilizz* | consider* | guarda | ordine
  decides: decid* | vale | come
  that-is: cioe | ossia | ovvero | vale a dire | inteso come
  defines: significa | indica | e (la (somma | media) | definit+ | calcolat+)
    | si (calcola | ottiene | intende) | (viene | sara) calcolat+
  calculating: (nel | per il | ai fini del) (calcolo | computo | conteggio) | calcolare | calcolando
    | ai fini $of
  own: $their | (se | lui | lei) stess+ | $who (stess+ | medesim+)
  same: stess+ | medesim+ | ugual+ | identic+ | pari $to | tanti | altrettanti | coincid* | ricalc*
    | copia* | replic* | rispecchi* | riproduc* | eredit* | equivalent+
  two: due | 2
  all: tutt+ | ogni | qualsiasi | ciascun | ciascun+ | qualunque
  both: (entramb+ | tutt+ [e due]) $the (cas+ | sistem+ | torne+ | formul+ | grupp+)
    | stess+ $criterion | (indipendentemente | a prescindere) (dal | dalla) (sistema | formula)
    | qualunque sia $the (sistema | formula)
  now: ora | adesso | quest anno | attualmente | d ora in poi | oggi

  # Systems
  swiss: "[sistema] [italo] svizzer+ | italosvizzer+ | sistema olandese | swiss"
  round-robin:
    - "[doppio] (girone | gironi) [unico | doppio | semplice] all italiana | all italiana
      | girone (unico | doppio | semplice | [di] [sola] andata) | doppio girone | tutti contro tutti
      | (tabell+ | tavol+) [di] berger | sistema all italiana"
    - (ogni | ciascun | ciascuno | ognuno) [$who] (incontr* | affront* | gioca | giochera)
      [contro | con] tutti [gli altri]
  team-event: a squadre | % squadre | ogni squadra | punti [di] squadra
  section:
    - open | magistrale | chiuso | finale | finali | qualificazion+ | preliminar+ | eliminatori+
      | giovanile | femminile | amatori | master | esordienti
    - (gruppo | open | torneo | girone | sezione | serie) (A | B | C | D)
  entries: meno di | iscritt+ | iscrizioni | inferiore a | numero $of (partecipanti | giocatori)
    | pochi | insufficient+ | esiguo | fino a % $who
  may: puo | possono | potra | potranno | potrebbe | si riserva*
  contest: (gioc* | disput*) [_] (un | uno | una) | lampo | blitz | rapid | semilampo | mini
  play-off: play off | playoff | (partit+ | match | incontr+ | torneo | girone) [lampo | blitz
    | rapid | semilampo] di spareggio | $tiebreak (lampo | blitz | rapid | semilampo | giocat+
    | sulla scacchiera | a tempo) | (partit+ | match) (lampo | blitz | rapid | semilampo
    | supplementar+ | decisiv+) | morte improvvisa

  # Ties
  tiebreak: $criterion | $ordinal | stess+ $criterion | (entrambi i | i (due | tre)) criteri
  tie:
    - "[(in | nel | nei) (caso | casi) di] [arrivo a | arrivi a] (parita [di $score] | ex aequo
      | ex equo | pari (merito | punti | punteggio)) | parimerito | exaequo | appaiat+"
    - (stess+ | ugual+ | medesim+) $score | (finisc* | termin* | arriv* | conclud*) [a | alla] pari
  still-tied:
    - "[(in | nel) caso di] (ulterior+ | persistent+ | perdurant+ | nuov+ | perfett+ | assolut+
      | complet+ | total+ | residu+) (parita | ex aequo | pareggio | pari merito)"
    - (persist* | perman* | perdur* | rest* | riman* | sussist*) [ancora] [$the | $of | in | a]
      (parita | pari | ex aequo) | ancora [in | a] (parita | pari)
    - parita [dovesse | ancora] (persist* | perman* | perdur* | riman* | resta | residu+ | assoluta
      | totale | irrisolt+ | non [$be] $settle)
    - non [$be | fosse | fossero | dovesse | dovessero] (bast* | sufficient+ | risolv* | risolutiv+
      | decisiv+ | separ* | dirim* | decid*) | esaurit+ [tutti] $the ($criterion | criteri)
      | (in | come) (ultima | estrema) (istanza | analisi | ratio | risorsa)
    - (criteri | $criterion) [$be | risult* | fossero] [tutti] (ugual+ | pari | identic+ | esaurit+)
    - "[in | come] (extrema | ultima | estrema) ratio | (in | come) ultima (opzione | soluzione
      | ipotesi) | in ultimo caso | (nessuno [di questi | dei] [criteri] | nulla | niente) [li]
      $settle"
    - (nemmeno | neanche | neppure) (cosi | allora | quest+)
  ranking: classific* | graduatori+ | piazzament+ | posizion+ | vincitor+ | campione | criteri
    | criterio | posto | posti
  settles: $settle | usa | usano | usat+ | utilizz* | applic* | assegnat+ | adott*
  shared: divis+ | condivis+ | ripartit+ | suddivis+ | condivid*
    | (classificat+ | dichiarat+ | considerat+) [a] (ex aequo | pari merito)
  other-topic: premi | premio | premiazion+ | montepremi | rimbors+ | trofe+ | copp+ | cadenza
    | tempo di (gioco | riflessione) | reclam+ | arbitr+ | quot+ | sede | programma | calendario
    | iscrizion+ | contatt+ | informazioni | organizzator+ | cellular+ | varie
  us-chess: us chess

  # Lots. The bare noun often means the pairing of a round.
  lots:
    - sorteggio | (estra* | tir*) a sorte
      | (per | mediante | tramite | con | dall | attraverso | $to) [un] estrazione
      | sorteggiat+ | sorteggia
      | sorteggiano | sorteggera | sorteggiare | (alla | dalla | la) sorte
    - (lanci* | tir*) [$of | una | la | un | il | di (una | un)] (monet* | dad+) | monetina
      | testa o croce | (estrazione | scelta | ordine | numero | modo) casuale | casualmente
    - (affid* | lasci*) al caso | decid* (il caso | la fortuna) | sorteggi+ casuale
    - (moneta | dad+ | urna | fortuna) (decid* | dira) | (estra* | pesc*) [_] [_] [_] (da (un | una)
      | dall | dal) (urna | sacchetto | cappello) | (pagliuzza | bastoncino | fiammifero) piu cort+
      | pari o dispari | dea bendata | bussolott+
    - (decid* | dira) (una | la | un | il) (moneta | dado | sorte)
  bare-lots: estrazione | sorte | moneta | casuale | random
  other-lots-purpose:
    - color+ | bianco | bianchi | abbinament+ | accoppiament+ | numeri | numerazione | tabellone
      | numero di (abbinamento | partenza | sorteggio) [piu (basso | alto)]
      | (ordine | posizion+) (inizial+
      | di partenza) | (vince | vincitore $of | vincente $of) [il] sorteggio
    - lotteria | riffa | omaggi | omaggi+ | gadget | buon+ acquisto | premi+ (special+ | a sorpresa)
      | 960 | cerimonia (di apertura | inaugurale) | riunione tecnica | (primo | 1) turno
      | anti (cheating | doping) | anticheating | antidoping | composizione $of gironi
      | (ore | alle) % | libri | (tra | fra) [tutti] i (presenti | non premiati)
      | (tra | fra) tutti i partecipanti
    - (ordine | sequenza) [di applicazione] $of ($criterion | criteri) | (loro | cui) ordine
      | ordine di applicazione | ordine $be (sorteggiat+ | estratt+)
  pairing: abbinament+ | accoppiament+ | abbinat+ | teste di serie | ordine (iniziale | di partenza)
    | (iscrizioni e | ore % [%]) sorteggio | sorteggio ($of turn+ | computerizzato | elettronico)

  # Unplayed rounds
  bye: $few-byes | bye | $who (dispari | spaiat+ | non abbinat+)
    | bye (di abbinamento | forzato | d ufficio | assegnato)
    | ripos+ | non [$be] [stat+] $played | (turn+ | partit+) saltat+ | assenz+
    | assent+ | salta* [un | il] turno | non (gioca | disputa) | non (ha | abbia | hanno) (avuto
    luogo | giocato) | (turn+ | partit+) [che] non (ha luogo | si (gioca | disputa | svolge | e
    (giocat+ | svolt+))) | senza (giocare | $opp | abbinamento) | non abbinat+ | turn+ (liber+ | a
    vuoto)
  forfeit: $forfeit-loss | $forfeit | mancata presentazione | non si present* | walkover | per
    (assenza | rinuncia) | non (presentat+ | presentazione | si e presentat+ | presentarsi)
    | mancata (comparizione | presenza) | (vittori+ | vint+) (senza giocare | d ufficio) | ± | punt+
    [ottenut+ | assegnat+] (senza giocare | d ufficio) | partit+ vint+ (per (assenza | rinuncia
    | $forfeit) | a ($forfeit | tavolino))
  virtual-opponent: ($opp | giocator+) virtual+ | virtual opponent
  dummy: ($opp | giocator+) (fittizi | fittizi+ | immaginari+ | ipotetic+ | fantasma | convenzional+
    | teoric+ | figurativ+ | artificial+ | inesistent+ | simulat+)
    | (ipotetic+ | fint+ | fittizi+) $opp | dummy | fantoccio | (immaginari+ | suppost+ | fals+
    | pseudo) $opp | ($opp | giocator+) (inventat+ | suppost+ | sostitutiv+ | ombra | fint+ | di
    comodo | specchio) | manichino | come [se] (fosse | fossero) quell+ (dell | di un) $opp | (al
    posto | in luogo | invece) $of ($score | quell+) dell $opp [assente] | (sostituit+
    | rimpiazzat+) (da | con) (uno | un altro) che
  against-self: (contro | con) se (stess+ | medesim+) | affront* se (stess+ | medesim+) | (contro
    | con) un [suo] (clone | sosia | gemello)
  opponent: $opp (previst+ | designat+ | abbinat+ | assente | programmat+) | $opp
    | $ignored-opponent
  player: $who | $who (stess+ | medesim+) | suo | sua | suoi | lui | lei | egli
  score: $equal-score | $total | risultato | punteggio (corretto | rettificato | aggiustato) | score
    | bottino | (il | suo) totale | quanto [$the $who] [stess+] (ha | avra | abbia) (totalizzato
    | ottenuto | realizzato)
  same-score: $equal-score
  final: final+ | conclusiv+ | definitiv+ | (a | alla) fine | al termine | chius+ | chiud*
    | conclus+ | conclud* | termin* | finisc* | finit+ | dopo l ultimo turno | a torneo (concluso
    | finito | ultimato) | all arrivo
  at-the-time: (in | a | fino a) quel (momento | punto | turno) | al momento | prima $of [quel
    | tale] (turno | partita | bye | forfait) | inizio $of [quel] turno | SPR | fino (ad allora | a
    li | al turno precedente) | (sino | fino) a tale (turno | momento) | alla vigilia $of [quel]
    turno | prima di quel momento | che (parte | inizia | comincia) (da | dai | dal | dallo | dagli
    | con) | punteggio (iniziale | di partenza)
  opposite-result: (risultato | esito) (opposto | inverso | complementare | contrario) | (risultato
    | esito) (invertito | speculare | rovesciato) | (inverso | contrario | opposto | complemento)
    (del | al) risultato
  drawn: patt+ | pattat+ | pattare | pareggi | pareggi* | mezzo punto | ½ | 0.5 | 0 [,] 5 | divid*
    (il punto | la posta) | mezzi punti
  remaining-rounds: (turn+ | partit+) (successiv+ | rimanent+ | restant+ | seguent+ | residu+
    | mancant+ | che (restano | rimangono | mancano)) | (successiv+ | rimanent+ | restant+) (turn+
    | partit+) | da (li | allora | quel momento) in (poi | avanti) | n r | (tutt+ $the | nei
    | nelle) (successiv+ | rimanent+ | restant+) | (turn+ | partit+) (futur+ | a (seguire | venire)
    | che (seguono | seguiranno) | ancora da (giocare | disputare)) | tutto il resto | resto del
    torneo | fino (alla fine | al termine) | da quel (turno | punto) in (poi | avanti) | quell+ (che
    (restano | rimangono | seguono | mancano) | successiv+ | rimanent+ | restant+)
  cap:
    - tetto | limit+ | limitat+ | massimo | max | al piu | (minore | minimo) (tra | fra)
    - (non | mai | senza) [$be | puo | potra | possono | deve | poter] [comunque | mai | pero]
      [essere] (oltre | super* | ecced* | piu (di | del | della | alto) | maggior+)
  quota: richie* | consentit+ | concess+ | per $who | $few-byes
  no-cap: senza [alcun | alcuna | nessun] (tetto | limit*) [massimo] | nessun (tetto | limite)
    [massimo] | illimitat+ | non [$be] (limitat+ | previsto [alcun] (tetto | limite))
  as-played:
    - (come | quanto | (al pari | alla pari | alla stregua) $of | allo stesso modo $of) [$the | una
      | un | tutte le] [altr+ | qualsiasi] ($real-game | $played | quell+ $played | $usual)
    - (considerat+ | considera* | ritenut+ | contano | conta | valgono | vale | trattat+
      | conteggiat+) [a tutti gli effetti] ($real-game | $played)
    - (equiparat+ | equival* | assimilat+ | parificat+) [a tutti gli effetti] $to [una] ($real-game
      | quell+ [$played] | $game) | come se [fosse | fossero] [stat+] $played
    - come ([tutte] le altre | ogni altra | qualsiasi altra) [partit+]
      | (nessuna | senza) (distinzione
      | differenza) | non [si] (fa | fara) (distinzione | differenza) | a tutti gli effetti
    - (nessuno [di essi | dei due] | senza | non [si]) (distingu* | differenzi*) (tra | fra) | (ha
      | hanno) [lo stesso | il] (valore | peso | trattamento) $of [una | un] ($real-game | quell+
      $played) | stess+ (valore | peso | trattamento | modo | maniera | stregua) $of [una | un]
      ($real-game | quell+ $played | altre) | (si (intend* | ritien* | riteng*) | (dat+ | tenut+)
      per) [come] ($played | $real-game) | come se [$the $game] [si] (fosse | fossero) [stat+]
      [$really] ($played | svolt+ | $real-game | (vint+ | pers+) (sulla | alla) scacchiera) | come
      se (avesse | avessero) avuto luogo | sullo stesso piano $of | sono $real-game
    - (come | quanto) quell+ (ottenut+ | conquistat+ | vint+ | pers+ | maturat+) (sulla | alla)
      scacchiera | come [una | un] (qualunque | qualsiasi | ogni) [altr+] $game
  over-the-board: (sulla | alla) scacchiera
  other-game-purpose: norm+ (di | per) (titol+ | MI | GM) | variazion+ (elo | $of elo)
    | omologazione | color+ | abbinament+ | multa | sanzion+ | presenz+
  except: eccetto | tranne | salvo | salv+ | eccezion+ | esclus+ | esclusione | a parte | fuorche
    | ma | pero | tuttavia | (rest* | riman*) non $played
  rating-based: rating | elo | (articolo | art) 10
  own-record: tipo B | (articolo | art) 7 | $their risultati | risultati propri | $forfeit-loss

  # Pairings
  meet-again: (incontr* | affront* | gioca* | abbinat+) [lo stesso $opp | tra loro] (due volte
    | di nuovo | nuovamente | piu (volte | di una volta) | una seconda volta) | reincontr*
  allowed: consentit+ | ammess+ | permess+ | possibile
  pairing-bye: bye (di abbinamento | forzato | d ufficio | assegnato) | PAB
    | $who (dispari | spaiat+ | non abbinat+)
  requested: richie* | volontari+ | chied*
  whole-point: (un | 1) punto [intero | pieno] | punto (intero | pieno)
  late-round: (ultim+ | prim+) [% | due | tre] turn+ | (dal | dopo il | fino al) (% turno | turno %)
    | turni (successivi | restanti)

  # Cuts
  drop: scart* | esclu* | elimin* | togli* | tolt+ | senza | meno | tagli* | sottra* | ignor*
    | trascur* | omett* | omess+ | tranne | eccetto | al netto | detra* | non (considerando
    | contando) | $ignored-opponent | depenn* | cancell* | espun* | scomput* | tralasci* | rimoss+
    | rimuov* | stralci* | (resta | lascia*) fuori | (ad eccezione | a esclusione) $of | come se non
    [si] (avesse | fosse) [mai] (giocato | incontrato | affrontato) | non (entra | si somma)
    | prescind*
  lowest: $worst | ultimo (classificato | in classifica) | ultimo (della | nella) (classifica
    | graduatoria) | (arrivat+ | finit+ | classificat+ | piazzat+) (ultimo | piu in basso)
    | fanalino di coda | meno ben piazzato
  highest: miglior | miglior+ | piu (alt+ | fort+ | elevat+)
  contribution: prodott+ | contribut+ | addend+ | (valore | termine) meno significativo
  level-opponents: (piu | due o piu | diversi) $opp | piu di uno | (tra | fra) (questi | essi)

  # Citations
  article: articol+ | art | artt | punto | paragraf+ | par | comma | sezion+ | capitol+
  tiebreak-regulations:
    - $regs [tecnic+] [fide] (per | $of | su | sugli | sui | sullo | in materia di | relativ+ $to)
      [$the] [play off e [$the | $of | sugli]] $criterion
    - $regs [fide] $tiebreak | [play off and] $tiebreak (regulations | rules)
  other-document: (regol+ | leggi) (degli scacchi | del gioco) | laws of chess | (presente | questo
    | nostro) (regolamento | bando) | bando | statuto | $regs (fsi | tecnico federale | federal+
    | interno | del (torneo | circolo) | (per | $of | sul | sui) [$the] (rating | elo | titoli
    | abbinamenti)) | RTF | (list+ | graduatori+) (elo | rating) | (elo | rating | id) fide
    | codice etico
  own-clause: sopra | sotto | precedente | seguente
  handbook: handbook | manuale fide
  that-document: (stesso | medesimo | citato | suddetto) (documento | regolamento | testo) | (tale
    | quel | detto | predetto | richiamato) (documento | regolamento | testo) | del medesimo
  edition: edizion+ | version+ | revision+ | testo | (in | entrat+ in) vigore | vigent+ | valid+
    | approvat+ | pubblicat+ | aggiornat+ | adottat+ | emanat+ | datat+ | promulgat+ | rilasciat+
    | stesura | aggiornamento | (con | a) decorr* | efficac+ | varat+
  event: campionat+ | open | torneo | festival | stagione | coppa | trofeo | memorial
