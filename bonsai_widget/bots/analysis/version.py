"""The version of the analysis. A kept review of an older one is made again."""

from typing import Final

#: Raise it, and `ReviewSummary.version`, when a change alters a review's figures or kinds.
VERSION: Final = 3
