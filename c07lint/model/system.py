"""The kinds of event."""

from enum import StrEnum


class System(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    TEAM_SWISS = "team-swiss"
    TEAM_ROUND_ROBIN = "team-round-robin"
    OTHER = "other"

    @classmethod
    def of(cls, *, round_robin: bool, teams: bool) -> "System":
        if teams:
            return cls.TEAM_ROUND_ROBIN if round_robin else cls.TEAM_SWISS
        return cls.ROUND_ROBIN if round_robin else cls.SWISS

    @property
    def swiss(self) -> bool:
        return self.endswith("swiss")  # asked in inner loops, where looking up members is slow

    @property
    def round_robin(self) -> bool:
        return self in (System.ROUND_ROBIN, System.TEAM_ROUND_ROBIN)

    @property
    def teams(self) -> bool:
        return self in (System.TEAM_SWISS, System.TEAM_ROUND_ROBIN)

    @property
    def label(self) -> str:
        """The name as it stands in a sentence."""
        words = self.replace("-", " ").replace("swiss", "Swiss")
        return "event of another system" if self is System.OTHER else words
