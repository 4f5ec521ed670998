"""The names in ignore comments. The linter supplies these once the other rules have run."""

from typing import Annotated

from c07lint.facts.registry import Fact, register

IGNORE = "ignore"


class IgnoreFact(Fact):
    """One for each name in an ignore comment, and one for a comment that names nothing."""

    name: Annotated[str, "The name as written; empty if the comment has none."]
    known: Annotated[bool, "A rule has that name, or may have it in a pack that is not loaded."]
    suggestion: Annotated[str | None, "The rule that was probably meant."]
    tried: Annotated[bool, "The rule was selected, and tried on all that the comment covers."]
    used: Annotated[bool, "The comment silenced a finding of that rule."]


register(IGNORE, IgnoreFact)
