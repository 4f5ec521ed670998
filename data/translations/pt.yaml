# Portuguese wording, by rule. No native speaker has reviewed it. The keys: docs/fixes.md.
buchholz-in-round-robin:
  wording: >-
    {% if tiebreak.teams %}Os empates são resolvidos pela outra pontuação da equipe e depois pelo
    confronto direto.{% else %}Os empates são resolvidos por confronto direto, número de vitórias,
    Sonneborn-Berger e sistema Koya, nesta ordem.{% endif %}
drawing-of-lots:
  wording: >-
    Se o empate persistir, decide o menor número de emparceiramento (TPN).
  sentence: >-
    Se o empate persistir, o lugar é partilhado.
  step: '(?i)(?:\b(?:um |o )?sorteio)\b'
forfeits-as-games:
  wording: >-
    Num torneio round robin, as faltas de comparência contam como partidas jogadas, exceto que
    todas continuam não jogadas para os desempates baseados no rating, e as derrotas por falta
    para os baseados nos resultados do próprio jogador (C.07, artigo 15.2).
games-elected-to-play:
  wording: >-
    Rodadas que se escolheu jogar (REP)
removed-article:
  wording: >-
    Os cortes e as medianas são aplicados segundo os artigos 14 e 16 do Regulamento de Desempates
    da FIDE (C.07).
sb-cut-excludes-opponent:
  wording: >-
    Sonneborn-Berger Cut 1, como definido no Regulamento de Desempates da FIDE (C.07).
superseded-edition:
  wording: >-
    Os empates são resolvidos segundo o Regulamento de Desempates da FIDE (C.07) em vigor no
    primeiro dia do torneio.
uncapped-dummy:
  wording: >-
    {% if statement.round_robin %}As rodadas não jogadas são tratadas segundo o artigo 15 do
    Regulamento de Desempates da FIDE (C.07).{% else %}Uma rodada não jogada conta como uma
    partida contra um adversário fictício com a pontuação final do próprio jogador, mas no máximo
    a pontuação ajustada do adversário previsto (faltas) ou os pontos de um empate multiplicados
    pelo número de rodadas (byes).{% endif %}
virtual-opponent-formula:
  wording: >-
    As rodadas não jogadas são tratadas segundo o artigo {{ 15 if statement.round_robin else 16 }}
    do Regulamento de Desempates da FIDE (C.07).
rounds-not-declared:
  wording: >-
    O torneio é disputado pelo sistema suíço em {{ event.rounds or 9 }} rodadas.
pairing-system-not-named:
  wording: >-
    {% if not event.teams %}O emparceiramento segue o sistema holandês da FIDE (C.04.3).{% endif
    %}
list-can-run-out:
  wording: >-
    Persistindo o empate, a colocação é partilhada e os prêmios são divididos em partes iguais.
no-rule-for-unrated:
  wording: >-
    Nos desempates baseados em rating, um jogador sem rating conta como 1400.
ratings-may-change:
  wording: >-
    Os desempates usam o rating do primeiro dia do torneio.
team-score-not-named:
  wording: >-
    As equipes são classificadas por pontos de match.
last-round-half-point-bye:
  wording: >-
    Não é permitido bye de meio ponto na última rodada.
acceleration-not-approved:
  wording: >-
    O emparceiramento é acelerado pelo método de Baku (FIDE C.04.7).
bye-value-not-fixed:
  wording: >-
    O bye atribuído pelo emparceiramento vale os pontos de uma vitória.
prize-sharing-not-stated:
  wording: >-
    Os prêmios em dinheiro são divididos igualmente entre os participantes com os mesmos pontos.
prize-unrated-not-stated:
  wording: >-
    Jogadores sem rating não concorrem aos prêmios por faixa de rating.
