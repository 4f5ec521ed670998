# Italian wording, by rule. No native speaker has reviewed it. The keys: docs/fixes.md.
buchholz-in-round-robin:
  wording: >-
    {% if tiebreak.teams %}Le parità sono risolte con l'altro punteggio di squadra e poi con lo
    scontro diretto.{% else %}Le parità sono risolte con scontro diretto, numero di vittorie,
    Sonneborn-Berger e sistema Koya, in quest'ordine.{% endif %}
drawing-of-lots:
  wording: >-
    In caso di ulteriore parità prevale il numero di abbinamento (TPN) più basso.
  sentence: >-
    In caso di ulteriore parità il posto è condiviso.
  step: '(?i)(?:\b(?:un |il )?sorteggio)\b'
forfeits-as-games:
  wording: >-
    In un girone all'italiana i forfait contano come partite giocate, tranne che restano tutti non
    giocati per gli spareggi basati sul rating, e le sconfitte a forfait per quelli basati sui
    risultati del giocatore stesso (C.07, articolo 15.2).
games-elected-to-play:
  wording: >-
    Turni che si è scelto di giocare (REP)
removed-article:
  wording: >-
    I tagli e le mediane si applicano secondo gli articoli 14 e 16 del Regolamento FIDE sugli
    spareggi (C.07).
sb-cut-excludes-opponent:
  wording: >-
    Sonneborn-Berger Cut 1, come definito nel Regolamento FIDE sugli spareggi (C.07).
superseded-edition:
  wording: >-
    Le parità sono risolte secondo il Regolamento FIDE sugli spareggi (C.07) in vigore il primo
    giorno del torneo.
uncapped-dummy:
  wording: >-
    {% if statement.round_robin %}I turni non giocati sono trattati secondo l'articolo 15 del
    Regolamento FIDE sugli spareggi (C.07).{% else %}Un turno non giocato conta come una partita
    contro un avversario fittizio con il punteggio finale del giocatore stesso, ma al massimo il
    punteggio corretto dell'avversario previsto (forfait) o i punti di una patta moltiplicati per
    il numero dei turni (bye).{% endif %}
virtual-opponent-formula:
  wording: >-
    I turni non giocati sono trattati secondo l'articolo {{ 15 if statement.round_robin else 16 }}
    del Regolamento FIDE sugli spareggi (C.07).
rounds-not-declared:
  wording: >-
    Il torneo si gioca con sistema svizzero in {{ event.rounds or 9 }} turni.
pairing-system-not-named:
  wording: >-
    {% if not event.teams %}Gli abbinamenti seguono il sistema olandese della FIDE (C.04.3).{%
    endif %}
list-can-run-out:
  wording: >-
    In caso di ulteriore parità il posto è condiviso e i premi sono divisi in parti uguali.
no-rule-for-unrated:
  wording: >-
    Negli spareggi basati sull'Elo, un giocatore senza Elo conta come 1400.
ratings-may-change:
  wording: >-
    Gli spareggi usano l'Elo del primo giorno del torneo.
team-score-not-named:
  wording: >-
    Le squadre sono classificate in base ai punti squadra.
last-round-half-point-bye:
  wording: >-
    All'ultimo turno non è concesso il bye da mezzo punto.
acceleration-not-approved:
  wording: >-
    Gli abbinamenti sono accelerati con il metodo Baku (FIDE C.04.7).
bye-value-not-fixed:
  wording: >-
    Il bye assegnato dall'abbinamento vale i punti di una vittoria.
prize-sharing-not-stated:
  wording: >-
    I premi in denaro sono divisi in parti uguali tra chi ha gli stessi punti.
prize-unrated-not-stated:
  wording: >-
    I giocatori senza Elo non concorrono ai premi di fascia Elo.
