"""What a file says of a player or a team, besides the name and the results."""

from typing import Literal, NamedTuple

Sex = Literal["m", "f"]


class Details(NamedTuple):
    """None means that the file does not say."""

    rating: int | None = None  # 0: unrated
    sex: Sex | None = None
    born: int | None = None
    birth_date: str | None = None  # as `1990-01-02`
    federation: str | None = None
    club: str | None = None
    title: str | None = None
    unmarked: bool = False  # the file marks only women, and not this player

    def filled_from(self, other: "Details") -> "Details":
        return Details(
            other.rating if self.rating is None else self.rating,
            self.sex or other.sex,
            self.born or other.born,
            self.birth_date or (other.birth_date if self.born in (None, other.born) else None),
            self.federation or other.federation,
            self.club or other.club,
            self.title or other.title,
            self.unmarked or other.unmarked,
        )

    @property
    def known_sex(self) -> Sex | None:
        """A mark in any file outweighs a blank in another."""
        return self.sex or ("m" if self.unmarked else None)


NO_DETAILS = Details()
