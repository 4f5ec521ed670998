# The words of published standings. Letter case, accents and punctuation are ignored, and a digit
# is a word of its own: `Poř.` is `por`, and `Bucch-1` is `bucch 1`.

# Whole headers, by what the column holds. Where a table has two of a kind, the first counts.
headers:
  rank: [Rank, Rk, Rnk, Ranking, Final rank, Pos, Position, Place, Placing, Pl, Plc, Final place,
    Rg, Rang, Platz, Platzierung, Puesto, Posición, Lugar, Clas, Clasificación, Clt, Classement,
    Posizione, Posto, Class, Classifica, Posição, Classificação, Col, Colocação, Место, Ст,
    Місце, Plaats, Positie, Poř, Pořadí, Poradie, Miejsce, M-ce, Plats, Placering, Plass, Sija,
    Sıra, Hely, Helyezés, Loc, Mesto, Mjesto]
  number: [SNo, S No, SNr, StNr, St Nr, Start, Start no, Start nr, StartNo, Start number,
    Starting number, Starting no, Start rank, Starting rank, Pairing number, Pairing no, Seed,
    Startnr, Startnummer, Startrang, TNr, TlnNr, No Ini, Nº Inic, No inicial, Número inicial,
    Ranking inicial, Nº de départ, Numero di partenza, Ст ном, Стартовый номер, St č,
    Startovní číslo, Nr startowy, BNo]
  # A rank in some tables, a starting number or a mere row count in others.
  counter: ["#", "№", "No", Nº, "N", Nr, Num, Number, Nummer, Numero, Nro, Č, Číslo, Lp, Ном,
    Номер, ID, Player ID, Player no, Player number]
  fide_id: [FIDE ID, FideID, ID FIDE, FIDE no, FIDE nr, FIDE number, FIDE code, Code FIDE, FIN,
    Код ФИДЕ, Код FIDE, ID ФИДЕ]
  name: [Name, Names, Player, Players, Player name, PlayerName, Full name, FullName, Participant,
    Competitor, Surname name, Name surname, Spieler, Spielerin, Spielername, Teilnehmer,
    Name Vorname, Nombre, Jugador, Nombre y apellidos, Apellidos y nombre, Apellidos nombre, Nom,
    Joueur, Nom Prénom, Nome, Giocatore, Nominativo, Nome Cognome, Cognome Nome, Cognome e nome,
    Jogador, Имя, ФИО, Ф И О, Участник, Игрок, Фамилия Имя, Ім'я, Naam, Speler, Jméno, Hráč, Meno,
    Zawodnik, Nazwisko Imię, Imię i nazwisko, Nazwisko i imię, Namn, Navn, Spelare, Spiller, Nimi,
    İsim, Név, Nume, Ime]
  last_name: [Last name, LastName, Last, Surname, Family name, Nachname, Familienname, Apellido,
    Apellidos, Nom de famille, Cognome, Sobrenome, Apelido, Фамилия, Прізвище, Achternaam,
    Příjmení, Nazwisko, Efternamn, Soyadı, Prezime]
  first_name: [First name, FirstName, First, Given name, Given names, Forename, Vorname, Prénom,
    Primeiro nome, Voornaam, Křestní jméno, Imię, Förnamn, Adı, Prenume]
  team: [Team, Team name, Mannschaft, Equipo, Équipe, Squadra, Equipa, Команда, Ploeg, Družstvo,
    Drużyna, Lag, Takım, Csapat]
  rating: [Rating, Rate, Rtg, Rtng, Rat, RtgI, IRtg, FRtg, Elo, EloI, EloIni, FIDE rating, FIDE Elo,
    Elo FIDE, Rating FIDE, Rtg FIDE, Рейтинг, Рейт, Эло]
  points: [Points, Pts, Pt, Pnt, Pnts, Score, Total, Tot, Total points, Total score, Final score,
    Pkt, Pkte, Punkte, Puntos, Ptos, Puntuación, Punti, Punteggio, Pontos, Pontuação, Очки, Очков,
    Punten, Ptn, Totaal, Body, Punkty, Poäng, Poeng, Point, Pisteet, Puan, Pont, Puncte, Bodovi]
  # Never a tie-break, unless the legend says that it is.
  other: [Title, Tit, T, Titel, Titolo, Título, Titre, Звание, Origin, Flag, City, Ort, Город, Ligue,
    Region, Gr, Group, Section, Age, Date, Rp, Perf, Performance, PRtg, Leistung, Ra, K, W, We, W-We,
    D, L, R, V, P, Sp,
    "+", "=", "-", "%", Percent, Percentage, Draws, Drawn, Losses, Lost, Byes, Remis, Games, Played,
    Games played, Pld, Rounds, Matches, Partien, Spiele, Anz, Partidas, Parties, Partite, Партии,
    Partijen, Partie, Board, Bo, Note, Notes, Remark, Remarks, Comment, Comments, Status, Norm,
    Decided by, Gms, Prt, SRtg]

# Headers of what a prize may depend on, the likeliest first. They too are never a tie-break.
details:
  sex: [Sex, Gender, M/F, M/F/X, F/M, M/W, W/M, M/V, H/F, Geschlecht, Geschl, Sexo, Género, Sexe, Sesso,
    Пол, Стать, Geslacht, Pohlaví, Pohlavie, Płeć, Kön, Kjønn, Køn, Sukupuoli, Cinsiyet, Nem, Spol]
  perhaps_sex: [S, Sx, G, Attr]  # if it holds little but m, w and f
  category: [Cat, Category, Catégorie, Categoría, Kat, Kategorie, Typ, Type]
  born: [Born, Birth, Birth year, BirthYear, Year of birth, Year born, YOB, B-Year, Birth date,
    BirthDate, Date of birth, DOB, D.O.B., Birthday, B-Day, Jahrgang, Jg, Jahrg, Geburtsjahr,
    Geburtsdatum, Geboren, Geb, Geb.-Jahr, GebJahr, Geb.-Datum, Geburt, Nacimiento, Fecha de nacimiento,
    Fecha nacimiento, Año de nacimiento, Año nacimiento, Fecha nac, F. nac, Naissance,
    Date de naissance, Année de naissance, Né le, Né(e) le, Né en, Nascita, Data di nascita,
    Anno di nascita, Nato, Nato il, Nascimento, Data de nascimento, Ano de nascimento, Год рождения,
    Дата рождения, Г.р., Год рожд, Рік народження, Дата народження, Geboortejaar, Geboortedatum,
    Rok narození, Datum narození, Ročník, Rok narodenia, Rok urodzenia, Data urodzenia, Rok ur,
    Data ur, Rocznik, Född, Födelseår, Født, Fødselsår, Syntymävuosi, Doğum yılı, Doğum tarihi,
    Születési év, Születési dátum, Anul nașterii, Data nașterii, Godina rođenja, Godište,
    Year, Jahr, Año, Année, Год]
  federation: [Fed, Federation, Fede, Föderation, Federación, Federazione, Federação, Federatie,
    Federace, Federacja, Фед, Федерация, Country, Nat, Nation, Land, Pays, País, Paese, Naz,
    Страна, Країна, Kraj, Ülke, Ország, Țara]
  club: [Club, Club/City, Club name, Verein, Verein/Ort, Club/Ciudad, Club/Ville, Club/Città, Clube,
    Clube/Cidade, Circolo, Società, Клуб, Клуб/Город, Vereniging, Klub, Klub/Místo, Klub/Miasto,
    Oddíl, Klubb, Seura, Kulüp, Egyesület, School]
  # These count where no column of `rating` has any.
  other_rating: [TWZ, FIDE, RtgN, NRtg, EloN, DWZ, NWZ, National rating, Nat rating, Rtg nat,
    Elo nat, Elo nacional, Elo national, Local rating, Нац рейтинг, Rapide, Rapid, Blitz]

sexes:
  m: [m, male, man, men, boy, boys, männlich, mann, herr, h, homme, masculin, hombre, masculino, varón,
    homem, maschio, maschile, uomo, м, муж, мужской, ч, чол, muž, mężczyzna, mies, e, erkek, férfi, ♂]
  f: [f, w, female, woman, women, girl, girls, lady, weiblich, frau, femme, féminin, mujer, femenino,
    mulher, feminino, fem, femmina, femminile, donna, ж, жен, женский, жін, v, vrouw, ž, žena, k,
    kobieta, kvinna, kvinne, kvinde, nainen, kadın, kız, nő, ♀]
# Letters that mean this only where a column has both: beside H for hombre, M is mujer.
sex_pairs:
  - {m: h, f: m}
  - {m: v, f: m, under: sexo}
  - {m: j, f: m, under: geschlecht}
  - {m: f, f: "n", under: nem}
  - {m: m, f: "n", under: sukupuoli}
  - {m: h, f: d}
  - {m: u, f: d}
  - {m: b, f: g}

# From here on, regular expressions over the same plain words.

# Parts of a header that show it to be no tie-break.
other_parts: ['prize\w*', 'preis\w*', 'premios?', 'prix', 'prijs', 'приз\w*', 'cena', 'money',
  'eur', 'usd', 'change', 'chg', 'diff', 'var', 'gain', 'delta', '(new|old) (rating|rtg|elo)',
  'id', 'phone', 'e ?mail', 'fee']
rounds: ['\d{1,3}', '\d{1,3} (rd|r|round|runde|ronda|ronde|turno|тур|kolo)',
  '(r|rd|rnd|round|game|partie|runde|ronda|ronde|rodada|turno|тур|kolo|runda|rond) \d{1,3}']
# What stands before the number of a tie-break, in a header or in the legend.
numbered: [tb, t b, 'tie ?breaks?', tiebreaker, wtg, wertung, 'fein ?wertung', des, desempate, dep,
  departage, 'spa?r?', spareggio, доп, 'доп(олнительныи)? показатель', ph, pomocne hodnoceni, eb]

unranked: [rit, ritirato, ret, retired, retirado, wd, w d, wdn, withdrawn, withdrew, dnf, dns, dq,
  dsq, disq, nc, n c, a k, hc, h c, abd, ab, выбыл, n a, na, nan, 'null', none]
no_value: [n a, na, nan, 'null', none]
unrated: ['unr\w*', ur, nr, u, ne, nc, new, ug, ungraded]

titles: [title, tit, ti, t, titel, titolo, titulo, titre, звание]
fide_titles: ['w?[gifc]m', 'w[gifcm]', wnm]
womens_titles: ['w[gifcn]m', 'w[gifcm]']
# Age groups that end in the sex: `SenF`, `BenM`, `U12w`. They give no year of birth.
categories: ['(?:ppo|pou|pup|ben|min|cad|jun|sen|sep|vet|[us] \d\d?) ?([mfw])']
# The heading of a list whose rows are numbered as the players are.
starting_order: [starting rank, 'startrang\w*', ranking inicial, 'стартов\w+ (номер|список)\w*']
# Headers of a pairing list or of one player's games.
pairings: [result, res, ergebnis, erg, resultado, resultat, risultato, результат, uitslag, opponent,
  gegner, white, black, weiss, schwarz, blancas, negras, blancs, noirs, bianco, nero, белые, черные]
# What regulations list under `Name` or `Player`, besides tie-breaks.
not_names: ['(a |the )?(win|winner|draw|loss|loser|forfeit|default)( .*)?', '(.* )?byes?', sieg, remis,
  niederlage, '(drawing of )?lots', armageddon]

# Whole cells that begin a line of totals or a footer.
footers: ['(grand )?totals?', sum, summe, gesamt, totale, totaal, итого, всего, celkem, 'sub ?total',
  '(average|avg|mean|durchschnitt|promedio|moyenne)( rating| elo)?',
  '(page|seite|pagina|страница|strana) \d.*', '(printed|generated|exported|created) .*']
# Lines above the table that are not the event's name.
not_titles: ['chess results', '^https?', '^(last update|die seite wurde|letzte aktualisierung)',
  '^(ultima (actualizacion|atualizacao)|derniere (mise a jour|actualisation))',
  '^(ultimo aggiornamento|последнее обновление|laatste update|posledni aktualizace)',
  '^(printed|generated|exported)', '^swiss chess programm', '^anwender',
  '^(round|ronde|runde) \d+$']
# How the name of a list begins.
headings: ['(final |starting )?(rank|ranking|standings?|cross ?table|results)', endstand,
  endtabelle, zwischenstand, rangliste, kreuztabelle, fortschrittstabelle, 'stand (nach|na)',
  clasificacion, cuadro cruzado, classement, grille americaine, classifica, classificacao,
  'итогов\w+ (положение|таблица)', положение после, eindstand, ranglijst, '(konecne )?poradi']
# The number is the last round that counts.
after_round: [
  '(?:after|at|nach|tras|despues de|apres|dopo|apos|после|na|po|efter) (?:(?:the|der|la|il|a|de) )?(?:round|runde|ronda|ronde|rodada|turno|тура|kole|rundzie|rond) (\d{1,3})',
  '(?:after|nach|tras|despues de|apres|dopo|apos|после|na|po|efter) (?:(?:the|der|la|il|a|de) )?(\d{1,3}) (?:\w{1,3} )?(?:rounds?|runden?|rondas?|ronde[sn]?|rodadas?|turn[oi]|тур\w*|kole(?:ch)?|rund\w+|ronder)']
# What stands before the event's first day, and words that show a date to be another.
start_labels: ['(start(ing)?|event|tournament) dates?', 'dates?( s)?', first day, datum, termin,
  '(start|begin)datum', beginn, 'fechas?( de inicio)?', 'data( di| de)?( inizio| inicio)?',
  date de debut, 'дат[аы]( проведения| начала)?']
not_the_start: ['updat\w*', 'server ?time', generated, printed, exported, created, posted, published,
  'aktualisier\w*', 'actualiza\w*', 'atualiza\w*', 'aggiorna\w*', mise a jour, 'обновлен\w*',
  erstellt, stand, end date, einddatum, deadline, copyright, rating list, after, nach]
rounds_in_text: [rd, rnd, 'rounds?', 'runden?', 'rond[ae]s?', turno, rodada, 'тур', 'kolo']
# A page that says so is of a Swiss, even where it prints a grid.
swiss: [swiss, 'schweizer', suizo, suisse, svizzero, suico, zwitsers, 'швеицарск\w*']
swiss_programs: ['swiss (chess|manager|master|perfect)']

# What settles a crosstable's notation where its sums cannot. White, then Black: `b` is black in
# English, but blanc, blancas, bianco and białe elsewhere.
colour_marks: [wb, ws, wz, bn, bp, bc, bč, bs, vs, hs, vm, бч, □■, ○●, ◻◼, ⚪⚫, ♔♚, ♙♟]
colour_classes: {cw: □, cb: ■, white: □, black: ■}
results: {win: ["+", ">", w, x, win, won], draw: ["=", d, draw, remis], loss: ["-", "<", l, f, loss, lost]}
forfeit_marks: [f, x, k, "<", ">"]
# Rounds without a game. Where the scores say otherwise, they decide.
no_game:
  pairing-allocated bye: [pab]
  full-point bye: [fpb]
  half-point bye: [hpb, h, half]
  zero-point bye: [zpb, u, z]
  win: [bye, b, x, w, exe, exempt, frei, spielfrei, freilos, libre, descansa, vrij, riposo, wolny, volno]
  draw: [d]
  loss: [l, f, abs]

# Words that tell chess standings from those of another sport.
chess: ['\w*(chess|schach|schaak|schack|sjakk|scacch|шахмат)\w*', ajedrez, echecs, xadrez, 'sach\w*',
  'szach\w*', fide, elo, 'rtg\w?', swiss, standings, crosstable]

# Headers and legend labels; the first entry that fits counts.
#   names: found anywhere in the label
#   short: the whole label, but for its settings; the entry's first code is always one
#   settings: those that apply, from the list further down
#   unless_set: what the label can also mean when it shows no settings
tiebreaks:
  # Not in C.07, and first because their names hold those of tie-breaks that are.
  - {codes: [OTHER_MANUAL], names: ['manual\w*', 'manuell\w*']}
  - {codes: [OTHER_PLAYOFF], names: ['play ?offs?', 'stichkampf\w*']}
  - codes: [OTHER_BUCHHOLZ_SUM]
    names: ['sum of (the )?buchholz', 'buchholz ?sum\w*', 'summe (der )?buchholz\w*', verfeinerte buchholz]
    short: [busum, 'bu ?su']
  - {codes: [OTHER_RATING_SUM], names: ['sum of (the )?(opponents )?ratings?', 'rating sum', 'elo ?summe']}
  - {codes: [OTHER_RECURSIVE_PERFORMANCE], names: ['re[ck]ursive?\w*']}
  - {codes: [OTHER_ARRANZ], names: [arranz]}
  - {codes: [OTHER_BERLIN], names: ['berlin\w*']}
  - {codes: [OTHER_KASHDAN], names: [kashdan]}
  - {codes: [OTHER_MODIFIED_MEDIAN], names: ['mod(ified)? med(ian)?']}

  - {codes: [MPTS], names: ['^match ?(points|punkte)']}  # its label goes on to mention wins
  - {codes: [EMMSB], settings: [cut, forfeits]}
  - {codes: [EMGSB], settings: [cut, forfeits]}
  - {codes: [EGMSB], settings: [cut, forfeits]}
  - {codes: [EGGSB], settings: [cut, forfeits]}
  - {codes: [OLYMPIAD_SB, EMGSB/C1], names: ['olympiade? sonneborn']}
  - codes: [EMGSB, EMMSB, EGMSB, EGGSB]
    names: [extended sonneborn, erweiterte sonneborn, esb]
    settings: [cut, forfeits]
  - codes: [EDE]
    names: [extended direct encounter, results of the teams, betroffenen (teams|mannschaften)]
  - {codes: [BC], names: [board count]}
  - {codes: [TBR], names: ['top board results?']}
  - {codes: [BBE], names: [bottom board elimination]}
  - {codes: [SSSC], names: [schedule strength]}

  - {codes: [AOB], names: ['average (of )?(the )?opponents? (s )?buchholz'], settings: [fore]}
  - {codes: [FB], names: ['fore ?buchholz'], settings: [cut, median, forfeits]}
  - codes: [BH/M1]
    names: ['buchholz.* without two results', mittlere buchholz, 'buchholz.* zwei streich\w*']
    short: [bucm, mbch, mbh, mibu]
  - codes: [BH]
    names: ['buc?hh?olt?z\w*', 'бухгольц\w*']
    short: [buc, buct, buch, bucch, buchh, bu, bhz, bhlz, bch, бух, бухг]
    settings: [cut, median, forfeits]
    unless_set: {'vari?ab\w+ (with|mit|con|avec|com) param\w+': [BH/C1, BH/C2, BH/M1, BH/M2]}
  - codes: [SB]
    names: ['sonn?e[bn]+orn\w*', berger, 'бергер\w*', 'зоннеборн\w*', neustadtl]
    short: [s b, soberg, sober, sbgr, sobe, sonb, sonn, sonnb, берг]
    settings: [cut, forfeits]
  - codes: [DE]
    names: ['direct encounters?', results of the players, head to head, 'direkte\w* (vergleich|begegnung)',
      betroffenen spieler, (encuentro|enfrentamiento) directo, resultado particular,
      confrontation directe, 'scontr[oi] dirett[oi]', 'confronto direc?to', 'личн\w+ встреч\w+',
      'onderling\w*', 'vzajemn\w+ (zapas|parti|utkani)\w*', 'bezposredni\w*']
    short: [dire, dir enc, h 2 h, dv, mutual]
    settings: [forfeits]
  - {codes: [KS], names: ['koya\w*', 'коия']}
  - codes: [PS]
    names: ['progres+i[vf]\w*', 'cumulati[vf]\w*', acumulativo, 'fortschritt\w*', 'прогресс\w*',
      '^fide tie ?break$']
    short: [prog, progr, progres, progress, cum, cumul]
    settings: [cut]
  - {codes: [APRO], names: ['average (tournament )?performance rating of (the )?opponents']}
  - {codes: [APPO], names: ['average perfect (tournament )?performance']}
  - {codes: [PTP], names: ['perfect (tournament )?performance']}
  - {codes: [TPR], names: [performance, 'перформанс', turnierleistung]}
  - codes: [ARO]
    names: ['average rating of (the )?opponents', 'average (of )?opponents? (s )?ratings?',
      rating average of the opponents, 'elo ?(durch)?schnitt\w* der gegner', 'gegnerschnitt',
      'elo medio de (los )?(rivales|oponentes)', 'moyenne elo des adversaires',
      'среднии реитинг соперников', 'prumer\w* (rating|elo)\w* souperu']
    settings: [cut, median]
    unless_set: {'vari?ab\w+ (with|mit|con|avec|com) param\w+': [ARO/C1]}
  - codes: [BWG]
    names: ['(won|wins|victories) with (the )?black', black wins, 'siege mit schwarz', schwarzsiege,
      victorias con negras, vittorie col nero, 'побед\w* черными']
  - codes: [BPG]
    names: ['(played|games) with (the )?black', 'most blacks?', black games, schwarzpartien,
      partidas con negras, partite col nero, 'парти\w+ черными']
  - {codes: [REP], names: ['(rounds|games) (one )?elected to play'], short: [ge]}
  - {codes: [WIN], names: [wins including byes]}
  - {codes: [WON], names: [games won]}
  - codes: [WIN, WON]
    names: [victories, wins, 'siege?n?', victorias, victoires, vittorie, vitorias, 'побед[ыа]?',
      overwinningen, vyher, vyhry, vitezstvi, 'zwyciestwa?']
    short: [vict]
  - {codes: [TPN], names: [tournament pairing number]}
  - {codes: [STD], names: [standard points]}

  # Last, because these words also appear in the settings of the others.
  - codes: [PTS]  # GPTS in a table of teams
    names: ['^points game ?points', '^(points|punkte|puntos|punti|pontos|очки|punten|body)$', '^punkte \w*punkte']
  - codes: [MPTS]
    names: ['match ?points?', 'match ?punkte', mannschaftspunkte, 'puntos de (match|encuentro)',
      points de match, punti squadra, 'командные очки', matchpunten,
      '(match|team) ?(pts?|pnts?|score)', 'team ?points?', 'm (pts?|points?|pkte?|punkte)']
    short: [mp, m p, mps, man pkt, mannsch pkt, mpkt]
  - codes: [GPTS]
    names: ['(game|board) ?(points?|pts)', 'spiele?punkte', brettpunkte, puntos de (partida|tablero),
      points de partie, punti individuali, bordpunten,
      '(game|board|brd|bd) ?(pts?|pnts?|points?|score)', 'individual (pts|points)',
      '[gb] (pts?|points?|pkte?|punkte)', 'brett ?pkte?']
    short: [gp, g p, gps, bp, b p, bps, bpts, brt pkt, bpkt]

# Codes that have no entry above, and are known only as they are written.
rare_codes: [RTNG, MPvGP, EDEBT, EDEBB, EDET, EDEB, AROC, OLYMPIAD_SB, OLYMPIAD_BH, USCF_MM,
  USCF_SOLKOFF, USCF_CUM, USCF_MEDIAN, USCF_KASHDAN, USCF_OPP_CUM]

# What each setting adds to a code; a number that the pattern finds replaces the 1.
settings:
  median:
    suffix: /M1
    words: ['(?:median[oae]?|med|m) ?(\d)?', 'усредненныи']
  cut:
    suffix: /C1
    words: ['(?:cut|c) ?(\d)?', '(\d) streich\w*', 'without (?:one|(?:the )?lowest) result',
      'ein\w* streich\w*', tronque, усеченныи, '(?:minus )?([12])$']
  fore: {suffix: /F, words: [fore, f]}
  forfeits: {suffix: /P, words: [forfeited games count, p]}
