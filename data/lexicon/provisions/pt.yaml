# The two sections below are tagged in a pass of their own.
numeral:
  1: um | uma | primeir+
  2: dois | duas | segunda
  3: três | terceir+
  4: quatro | quart+
  5: cinco | quint+
  6: seis | sext+
  7: sete | sétim+
  8: oito | oitav+
  9: nove | non+
  10: dez | décim+
  11: onze
  12: doze
  13: treze
  14: catorze | quatorze

weekday:
  1: segunda feira
  2: terça feira
  3: quarta feira
  4: quinta feira
  5: sexta feira
  6: sábado
  7: domingo

provisions:
  refers: (ver | vide | conforme | segundo | de acordo com | previst+) [o | os | no | nos]
    (regulamento+ | estatuto+ | regimento)
  ordering: ordem
  selection: convidados | seleção (de | dos | para) | lista de espera | wild card+
  # The event
  round: rodada | ronda | sessão | jornada
  rounds: "[(número | quantidade | n | nº) de] (rodadas | rondas | sessões | jornadas)"
  nth: primeir+ | segunda | terceir+ | quart+ | quint+ | sext+ | sétim+ | oitav+ | non+ | décim+
  participants: jogadores | jogadoras | equipes | equipas | participantes | enxadristas | atletas
    | $count de $who
  individual: individual
  double-cycle: dupla volta | (duas | 2) voltas | turno (e returno | duplo)
    | (duplo | dois | 2) turno+ | (rodízio | round robin | schuring) duplo
    | duplo (round robin | schuring | rodízio) | ida e volta
  takes-place: realiza* | disputa* | jogad+ | decorre* | ocorre* | acontece* | (terá | tem) lugar
    | data+ | quando | dias | período
  date-link: a | até [o | a | ao] | e | de | do | ao | o | dia
  opens: começa* | começo | início | inicia | iniciará
  closes: termina* | término | encerra* | conclu* | fim
  deadline: prazo+ | inscri* | inscrev* | pagamento+ | pag+ | taxa+ | data limite | antes (do | de)
    | reserva+ | alojamento | hospedagem
    | (lista+ | listagem) [de] (elo | rating | fide) | chegada+ | reembolso+ | atualizad+ | assinad+
  born: nascid+ | nascimento
  posted: publicad+ | postad+ | modificad+ | revisad+
  spare-date: (data+ | dia+) de (reserva | descanso) | adiad+
  bounds: após | depois (de | do)
  occasion: convite
  yearly: cada (ano | época | temporada)
  timetable: calendário | horário+ | programação | programa | cronograma
  a-day: diária+ | por dia
  placing: lugar | lugares | colocação | posição | posições
  top-place: título | campeão
  accelerated: acelera*
  rated: (válid+ | vale* | conta* | homologad+) (para | para efeitos de) [o] [cálculo (de | do)]
    (elo | rating) | valendo (rating | elo)
  not-rated: não [$be] (válid+ | vale* | conta* | homologad+) [para] [o] [cálculo (de | do)] (elo
    | rating)
  norm: norma+ de (título+ | mestre | grande mestre | GM | MI | IM | WGM | WIM)
    | (para | obtenção de) norma+
  dutch: holandês | dutch

  # Byes and scoring
  half-point: meio ponto
  full-point: (um | 1) ponto | ponto (inteiro | completo)
  odd-player: ímpar | sem $opp | não (emparceirad+ | emparelhad+ | paread+)
  last: últim+ | final | finais
  more-than: mais de
  at-latest: o mais tardar | no mais tardar | não depois
  takes-back: anul* | revog* | irrevog* | cancel* | retir*
  at-most: máx | máximo | até | não mais (de | que) | limite | apenas | só | somente
  primary-score: pontuação principal
  points: ponto | pontos | pt | pts
  win: vitória+ | partida ganha
  draw: empate | partida empatada
  loss: derrota+ | partida perdida

  # Play-offs, unrated players and prizes
  arrangement: número+ de (emparceiramento | sorteio) | cor | cores | ritmo | horário
  format: formato
  precedes: (prioridade | precedência) sobre | prevalece+ sobre | antes (de | do | da | dos | das
    | dessas | destas)
  minutes: minuto+ | min | mins
  games: partida+ | jogos | match+
  colours: cor | cores | brancas
  unrated: (sem | não (tenha* | têm | tiver* | possu*)) (elo | rating) | não (ranquead+ | ratead+)
  prize: prêmio+ | premiação
  money: euro+ | dólar+ | reais | dinheiro | monetári+ | pecuniári+ | espécie
  equally: igualmente | (em | por) partes iguais | por igual | equitativ*
  undivided: indivisíve* | não [se] [$be] (repart* | divid* | divisíve* | partilh*)
    | (sem | não haverá) (divisão | rateio)

  # No fixed list
  program: programa+ | software | computador+
  defaults: padrão | por (defeito | omissão) | predefinid+ | pré definid+ | habitual | habituais
    | usual | usuais | de (costume | praxe) | default
  announced-later: (será | serão | a ser | a serem) (anunciad+ | publicad+ | divulgad+ | comunicad+
    | informad+ | escolhid+)
    | (por | a) (determinar | definir | confirmar | decidir | anunciar | divulgar)
    | (a | ao) critério $of | (decidid+ | definid+ | determinad+) ($by (árbitro | arbitragem
    | organização) | no congresso | posteriormente)
  order: ordem | sequência
  before-start: antes $of (início | começo | começar | iniciar | (primeira | 1) $round | $round 1
    | torneio | prova) | com antecedência | previamente | (reunião | congresso) técnic+
    | (cerimônia | sessão) de abertura

  # Words in or next to a tie-break's name that leave the calculation open.
  vague: truncad+ | cortad+ | reduzid+
    | $bh (médio | ajustado | modificado | corrigido | top | cut | [com] corte)
  option: opção | código
