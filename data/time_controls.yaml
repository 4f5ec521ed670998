# The words of a time control, by their meaning. Case and accents do not count, and `*` stands for
# any ending. A text with a word that is not here is unreadable, so list no word that changes the
# sense, such as "or", "round" or "except".

# Only straight after a number.
units:
  h: h hr hrs hour hours std stunde stunden heure heures hora horas ora ore u uur uren ч час часа часов
  m: m mn min mins minut* minuut мин минут*
  s: s sec secs sek seg segs second* sekund* segund* segons с сек секунд*
  moves: mm c z j х
  th: st nd rd th er ere e eme ieme o a ten ste de го ого и ыи м

# Only straight before hours or after "move".
numbers:
  "1": one an a eine einer une una uma un een один
  "2": two zwei deux dos duas due twee два
  "1.5": anderthalb eineinhalb anderhalf полтора

words:
  moves: >-
    move moves mv mvs turn zug zuge zugen zuges coup coups cp cps c jugada jugadas jug mov movs
    movimiento* movida* lance lances jogada* movimento* mossa mosse zet zetten ход хода ходов ходу
    drag posuniec*
  each: per each every pro je jeden jedem jeder par chaque cada por ogni ciascun* elke iedere кажд* kazd*
  from: from starting beginning ab beginnend des depuis partir desde partire dal dalla dall vanaf начиная
  after: after nach apres despues tras apos depois dopo после
  first: first erste* premier* primer* primeir* prima prime primo eerste перв*
  start: start outset beginn anfang partiebeginn debut inicio principio comienzo inizio begin aanvang начала
  increment: >-
    increment* incr inc inkrement* zuschlag zeitzuschlag zugabe zeitzugabe gutschrift zeitgutschrift
    bonus zeitbonus aufschlag delay d verzogerung ajout acrescimo abbuono recupero toevoeging
    bijtelling добавлени* добавк* прибавлени*
  rest: >-
    rest remainder remaining end finish sd ko qpf quickplay sudden g game games match all whole entire
    restlich* verbleibend* partie gesamte* ganze* alle reste fin mat restant* toute resto final finalizar
    terminar acabar caida bandera nocaute partida toda todo partita finire terminare concludere fine tutta partij gehele hele
    resterende uitvluggeren парти* конца окончания всю оставш*
  "no": no without ohne kein keine sans sin sem senza zonder geen без
  and: and und et y e en и
  plus: plus with mit zzgl zuzuglich bei avec mas con mais com piu met amb плюс с со
  then: >-
    then followed thereafter danach dann anschliessend gefolgt puis suivi* ensuite luego seguid* poi
    seguit* daarna gevolgd затем далее потом
  in: in
  white: white weiss blancs blancas brancas bianco wit белы*
  black: black schwarz noirs negras pretas nero zwart черны*
  player: >-
    player players side spieler* teilnehmer* joueur* jugador* jogador* giocator* speler* persoon person
    участник* игрок* шахматист*
  standard: standard classical classic klassisch* turnierschach classique lente estandar clasic* classic* standaard klassiek классик* классическ*
  rapid: rapid rapide rapido rapidplay schnellschach semilampo рапид быстры*
  blitz: blitz blitzschach relampago lampo snelschaak snelschaken блиц
  filler: >-
    a an the of for to by on at is be shall will time control rate play clock chess fide fischer fisher mode
    added adding addition additional extra cumulative next following death made completed complete
    armageddon bronstein throughout p
    bedenkzeit zeit modus fur die den der dem das ein eine einer einem von vom zusatzlich* weitere* nachste*
    betragt sowie
    cadence la le les l du de un une pour au est jeu suivant* supplementaire* additionnel* ajoute* joue
    ritmo juego tiempo el los las del al para una es adicional* anadid* siguiente* acumulativ* realizad*
    jogo tempo o os as do da um uma ate adicion* seguinte*
    cadenza riflessione gioco testa di il per della i successiv* aggiunt*
    speeltempo bedenktijd voor het van een door volgende erbij
    контроль времени на за до для сделанныи следующ* na
