# The words of published prize lists, as regular expressions over the plain words of `tables.yaml`.

# Parts of a header. Where a table has both kinds, what was paid counts, not what was announced.
paid: [paid, 'pay(out|ment|able)', amount, sum, betrag, 'auszahlung', ausgezahlt, summe, importe,
  cantidad, cuantia, pagado, montant, somme, verse, importo, pagato, valor, pago, сумма, 'выплат\w*',
  bedrag, uitbetaald, castka, kwota]
prize: ['prizes?', 'prizemoney', money, cash, 'awards?', winnings, hort, '\w*preis\w*', gewinn,
  'premi[oi]?s?', prix, 'gains?', dotation, 'приз(ы|овые)?', 'prij[sz]\w*', cena, 'nagrod\w+']
winner: ['(prize ?)?winners?', recipient, payee, 'gewinner\w*', 'sieger\w*', 'preistrager\w*',
  'ganador\w*', 'premiad[oa]s?', 'gagnante?s?', 'laureate?s?', 'vincit\w+', 'premiat[oi]',
  'vencedor\w*', 'победител\w+', 'призер\w*', '(prijs)?winnaars?']

# How a row begins that is nobody's.
total: ['(grand |sub ?)?tota+l\w*', sum, 'prize fund', 'gesamt\w*', insgesamt, '(zwischen)?summe',
  suma, soma, somme, somma, итого, всего, celkem, razem]
nobody: [unawarded, 'not (awarded|paid)', 'left unawarded', vacant, nobody, none, n a,
  nicht vergeben, 'desiert[oa]', non attribue, non assegnato, nao atribuido, niet uitgereikt]

currencies: [eur, 'euros?', евро, usd, 'dollars?', gbp, 'pounds?', chf, 's?fr', 'francs?', franken,
  kr, sek, nok, dkk, isk, pln, zl, zł, czk, kc, huf, ft, ron, lei, bgn, rsd, rub, 'руб\w*', р, uah, грн,
  try, tl, inr, rs, cad, aud, nzd, brl, ars, mxn, 'pesos?', zar, aed, cny, jpy]
