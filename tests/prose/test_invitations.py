"""Whole invitations in the languages other than English."""

from datetime import date

import pytest

from tests.prose.reading import lists, read

GERMAN = """\
Ausschreibung zum 12. Talheimer Open

Termin: 3. bis 7. Juni 2026
Anmeldeschluss: 20. Mai 2026
Modus: 7 Runden Schweizer System. Das Turnier wird Elo-ausgewertet.
Ein Sieg zählt 1 Punkt, ein Remis 0,5 Punkte, eine Niederlage 0 Punkte.
Bei ungerader Teilnehmerzahl erhält ein Spieler ein Freilos und einen ganzen Punkt.
Jeder Spieler kann höchstens zwei Byes mit einem halben Punkt beantragen, jedoch nicht in den
letzten zwei Runden.

Feinwertung: Buchholz mit einer Streichwertung, Buchholz, Sonneborn-Berger.
Besteht dann noch Gleichstand, wird der Platz geteilt.

Preise: Geldpreise werden bei Punktgleichheit nach dem Hort-System geteilt.
"""

FRENCH = """\
Règlement du 12e Open de Valmont

Le tournoi se déroule du 3 au 7 juin 2026. Date limite d'inscription : 20 mai 2026.
Il se joue en 7 rondes au système suisse et est homologué FIDE.
Une victoire vaut 1 point, une nulle 0,5 point, une défaite 0 point.
En cas de nombre impair de joueurs, le joueur exempt marque un point.
Chaque joueur peut demander au maximum deux byes à un demi-point, sauf lors des deux dernières
rondes.

Départages : Buchholz tronqué 1, Buchholz, Sonneborn-Berger.
Si l'égalité persiste, la place est partagée.

Les prix en espèces sont partagés au système Hort.
"""

SPANISH = """\
BASES DEL ABIERTO DE PRIMAVERA
1. El torneo se celebrará del 1 al 7 de junio de 2026. Será válido para Elo FIDE.
2. Se jugará por sistema suizo a nueve rondas.
3. El plazo de inscripción termina el 20 de mayo de 2026.
4. Se podrán solicitar hasta dos byes de medio punto, salvo en las dos últimas rondas.
5. Desempates: Buchholz -1, Buchholz total y Sonneborn-Berger. De persistir el empate,
se jugarán dos partidas de desempate a 5 minutos.
6. Los premios en metálico se repartirán a partes iguales entre los empatados.
"""

PORTUGUESE = """\
REGULAMENTO DO ABERTO DA PRIMAVERA
1. O torneio realiza-se de 1 a 7 de junho de 2026. Será válido para rating FIDE.
2. Será disputado pelo sistema suíço em nove rodadas.
3. O prazo de inscrição termina em 20 de maio de 2026.
4. Podem ser pedidos até dois byes de meio ponto, exceto nas duas últimas rodadas.
5. Desempates: Buchholz -1, Buchholz total e Sonneborn-Berger. Persistindo o empate,
serão jogadas duas partidas de desempate de 5 minutos.
6. Os prêmios em dinheiro serão divididos igualmente entre os empatados.
"""

ITALIAN = (
    "Il torneo si svolge dal 12 al 18 giugno 2026, con 9 turni a sistema svizzero.\n"
    "Iscrizioni entro il 1° giugno 2026.\n"
    "Si possono richiedere al massimo due bye da mezzo punto.\n"
    "Spareggi: Buchholz, Sonneborn-Berger.\n"
    "In caso di ulteriore parità i giocatori sono classificati ex aequo.\n"
)

RUSSIAN = (
    "Турнир проводится с 12 по 18 июня 2026 года по швейцарской системе в 9 туров.\n"
    "Заявки принимаются до 1 июня 2026 г.\n"
    "Можно взять не более двух пропусков тура с начислением пол-очка.\n"
    "При равенстве очков: Бухгольц, Бергер.\n"
    "При равенстве всех показателей места делятся.\n"
)


@pytest.mark.parametrize("invitation", [GERMAN, FRENCH], ids=["de", "fr"])
def test_invitation_with_scoring_and_hort_prizes(invitation):
    found = {key: provision.value for key, provision in read(invitation).provisions.items()}
    assert lists(invitation) == [["BH/C1", "BH", "SB"]]
    assert (str(found["start"]), str(found["end"])) == ("2026-06-03", "2026-06-07")
    assert (found["rounds"], found["rated"]) == (7, True)
    assert [found[f"scoring.{result}"] for result in ("win", "draw", "loss")] == [1, 0.5, 0]
    assert (found["byes.pairing_allocated"], found["byes.half_point.max"]) == (1, 2)
    assert (found["remaining_ties"], found["prizes.split"]) == ("shared", "hort")


@pytest.mark.parametrize("invitation", [SPANISH, PORTUGUESE], ids=["es", "pt"])
def test_invitation_in_numbered_clauses(invitation):
    expected = {
        "start": date(2026, 6, 1),
        "end": date(2026, 6, 7),
        "rounds": 9,
        "rated": True,
        "byes.half_point.max": 2,
        "remaining_ties": "play-off",
        "prizes.split": "equal",
    }
    provisions = read(invitation).provisions
    assert {key: provisions[key].value for key in expected} == expected
    assert lists(invitation) == [["BH/C1", "BH", "SB"]]


@pytest.mark.parametrize("invitation", [ITALIAN, RUSSIAN], ids=["it", "ru"])
@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("start", date(2026, 6, 12)),
        ("end", date(2026, 6, 18)),
        ("rounds", 9),
        ("byes.half_point.max", 2),
        ("remaining_ties", "shared"),
    ],
)
def test_provision_of_an_invitation(invitation, key, value):
    assert read(invitation).provisions[key].value == value
