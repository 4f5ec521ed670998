# The words of a list of games or matches. Each is a regular expression for whole words, and is
# compared in lower case, without accents or punctuation. A list is found by its content, so these
# settle only what content cannot.

# Over the column of rounds, or beside a number above a round's games.
round: [round, rnd, rd, r, week, 'match ?day', runde, spieltag, ronde, ronda, rodada, jornada, turno,
  giornata, runda, rond, omgang, kierros, umferd, kolo, kolejka, fordulo, tur, karta, turas, voor,
  krog, тур, раунд, кръг, коло, γυρος]

# Over the names. Without one of these, the colours are not known.
white: ['whites?', weiss, weis, 'blancs?', blancas, blanques, brancas, bianco, wit, hvit, hvid, vit,
  valkea, hvitt, 'bial[ey]', bily, biely, beli, bijeli, vilagos, alb, beyaz, белые, білі, бели, λευκα]
black: ['blacks?', schwarz, 'noirs?', negras, negres, pretas, nero, zwart, svart, sort, musta, 'czarn[ey]',
  cerny, cierny, crni, sotet, negru, siyah, черные, чорні, черни, μαυρα]

# The other headers of a pairing list.
name: [name, player, nom, nombre, nome, naam, имя]
board: [board, bo, bd, brd, table, tbl, tab, brett, br, tisch, ech, echiquier, mesa, m, tablero, bord,
  tafel, scacchiera, sc, tavolo, стол, доска]
result: [result, res, ergebnis, erg, resultado, resultat, risultato, ris, uitslag, wynik, результат]

home: [home, heim, local, domicile, casa, thuis, хозяева]
away: [away, gast, "visit\\w+", exterieur, ospiti, uit, гости]

# Over a column that divides the list into events.
section: [section, division, div, group, league, event, tournament, season, gruppe, klasse, staffel,
  liga, turnier, groupe, poule, grupo, gruppo, girone, groep, afdeling, grupa, skupina, группа, група]

# In place of an opponent.
bye: ['((half|full|zero|point|requested|\d+) )*bye( \d+)*', free, spielfrei, freilos, frei, 'exempte?', libre, descansa, descanso,
  folga, isento, riposo, vrij, oneven, fri, frirond, oversidder, 'walk ?over', pauza, wolny los, volno,
  volny los, slobodan, eronyero, bay, свободен, выходной, вільний, почива]
unpaired: [not paired, unpaired, absent, withdrawn, nicht ausgelost, nicht gepaart, non apparie,
  no emparejado, sin emparejar, nao emparceirado, non abbinato, afwezig, nie kojarzony, nenasazen,
  без пары]

allocated: [pab, pairing allocated bye, pairing bye]
# In the words of a bye.
half: [half]
zero: [zero]

# Beside a result, for a game that was not played.
forfeit: [f, ff, forf, 'forfeit\w*', 'default\w*', def, dflt, unplayed, no show, 'w ?o', 'walk ?over',
  k, kl, kampflos, forfait, incomparecencia, inc, r, regl, reglementair, vo, walkower, kontumacne,
  неявка, тех]
# In place of one side's points.
walkover: ['w ?o', 'walk ?over']
defaulted: [def, dflt, 'default\w*']
# In place of a result that is still to come.
pending: [v, vs, p, p p, pp, postponed, adjourned, adj, tbd, tba, tbc, not played, verlegt,
  verschoben, offen, reporte, 'aplazad[ao]', 'adiad[ao]', rinviata, uitgesteld, перенос]
draw: [draw, drawn, remis, remise, nulle, tablas, empate, patta, ничья]

# Anywhere on the page. Whole-number scores between teams could be those of any sport.
chess: ['\w*(chess|schach|schaak|schack|sjakk|scacch|skak|szach|шахмат)\w*', ajedrez, echecs, xadrez,
  escacs, 'sach\w*', 'sakk\w*', sah, satranc, 'boards?', bo, 'brett\w*', elo, fide]
