# Words that tell regulations from news and articles, for documents that are only found in a folder.
# Each is a regular expression for whole words, in lower case and without accents.

# Regulations lay down what is to happen.
rules:
  en: [shall, will, must, may, 'regulations?', 'entry (fees?|form)', entries, deadline, registration, eligible, time control]
  de: [ausschreibung, turnierordnung, startgeld, anmeldung\w*, anmeldeschluss, meldeschluss, bedenkzeit, modus,
    veranstalter, ausrichter, teilnahmeberechtigt, wird, werden, muss, mussen, darf, gilt, gelten, entscheidet]
  es: [bases, reglamento, 'inscripcion(es)?', cuota, ritmo, '\w{2,}[aei]ran?', 'podran?']
  fr: [reglement, 'inscriptions?', cadence, droits, '\w{1,}e?r(a|ont)', doit, doivent, peut, peuvent]
  it: [bando, regolamento, '(pre)?iscrizion[ei]', quota, cadenza, '\w{2,}r(a|anno)', deve, devono]
  pt: [regulamento, 'inscric(ao|oes)', ritmo, taxa, '\w{1,}[aei]r(a|ao)', deve, devem]
  ru: [положение, регламент, взнос\w*, регистраци\w+, допуска\w+, проводится, 'определя[ею]тся', состоится, долж\w+]
# News tells what has happened, and an article explains.
reports:
  en: [won, was, were, finished, took, beat, scored, came, became, 'congratulations?', imagine, suppose, this article]
  de: ['gewann(en)?', gewonnen hat, 'war(en)?', 'wurden?', 'belegten?', 'siegten?', 'holten?', 'landeten?', 'erreichten?', 'konnten?',
    'sicherten?', gluckwunsch, gratulieren]
  es: [gano, ganaron, fue, fueron, quedo, quedaron, logro, consiguio, vencio, obtuvo, termino, celebro, disputo, enhorabuena]
  fr: [(a|ont) (remporte|gagne|termine|battu|fini), remporte, 'etai(en)?t', s est deroule\w*, felicitations, bravo]
  it: [(ha|hanno) (vinto|concluso|battuto|conquistato), vince, si e (svolto|concluso|classificat\w), complimenti]
  pt: [venceu, ganhou, foi, foram, ficou, ficaram, conquistou, terminou, realizou, parabens]
  ru: ['(победил|выиграл|занял|стал|набрал|прошел|завершил|состоял|был)\w{0,3}', поздравляем]
