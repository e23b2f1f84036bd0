"""Results as Python holds them: a command's JSON, which can also show itself."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pkgutil import resolve_name
from typing import Any, ClassVar, dataclass_transform

from rollick.core.errors import BadInput
from rollick.core.text import printable, quoted, suggestion

Row = dict[str, Any]


@dataclass_transform(kw_only_default=True)
class AttributeDict(dict[str, Any]):
    """A dict whose keys can be read as attributes too."""

    def __getattr__(self, key: str) -> Any:
        if key not in self:
            raise AttributeError(f"{type(self).__name__} has no {key!r}. It has {list(self)}.")
        return self[key]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]

    def to_dict(self) -> dict[str, Any]:
        """A copy made of plain dicts and lists."""
        return dict(json.loads(json.dumps(self)))


class Document(AttributeDict):
    """A whole result. `print` gives its command's report, and a notebook draws the same."""

    _report: ClassVar[str]  # the address of a function from the result to its report's blocks
    _main_tables: ClassVar[tuple[str, ...]] = ()  # `rows` gives the first that it has

    def rows(self, table: str | None = None) -> list[Row]:
        """The main table, or the one named, as flat dicts: `pandas.DataFrame(result.rows())`."""
        tables = self._tables()
        if table is None:
            usual = next((name for name in (*self._main_tables, *tables) if name in tables), None)
            return [flat(self)] if usual is None else list(tables[usual])
        if table not in tables:
            hint = suggestion(table, tables) if tables else "Leave the name out."
            raise BadInput(f"This result has no table {quoted(table)}. {hint}")
        return list(tables[table])

    def _tables(self) -> dict[str, Iterable[Row]]:
        """Each list of dicts, and those within them, such as each player's decisions."""
        found: dict[str, list[Row]] = {}
        for key, table in _lists_in(self):
            found.setdefault(key, []).extend(map(flat, table))
            for entry in table:
                owner = {key.removesuffix("s"): entry["name"]} if "name" in entry else {}
                for inner, rows in _lists_in(entry):
                    if inner not in self:
                        found.setdefault(inner, []).extend(owner | flat(row) for row in rows)
        return dict(found)

    def _blocks(self) -> Iterable[Any]:
        blocks: Iterable[Any] = resolve_name(self._report)(self)
        return blocks

    def _gist(self) -> str:
        """A few words for the `repr`."""
        return str(self.get("game", ""))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {printable(self._gist())}>"

    def __str__(self) -> str:
        text: str = resolve_name("rollick.notebook.blocks:as_text")(self._blocks())
        return text

    def _repr_html_(self) -> str:
        html: str = resolve_name("rollick.notebook.blocks:as_html")(self._blocks())
        return html


def with_attributes(data: Any) -> Any:
    """Plain data as JSON would give it back, with an AttributeDict for each dict."""
    return json.loads(json.dumps(data), object_hook=AttributeDict)


def flat(entry: Mapping[str, Any], prefix: str = "") -> Row:
    """`scores_mean` for a key within a key, and `ci95_low` and `ci95_high` for an interval."""
    row: Row = {}
    for key, value in entry.items():
        if key.endswith("ci95"):
            row[f"{prefix}{key}_low"], row[f"{prefix}{key}_high"] = value or (None, None)
        elif isinstance(value, Mapping):
            row |= flat(value, f"{prefix}{key}_")
        elif not (value and _is_table(value)):
            row[prefix + key] = value
    return row


def _lists_in(entry: Mapping[str, Any]) -> Iterator[tuple[str, list[Row]]]:
    return ((key, value) for key, value in entry.items() if _is_table(value))


def _is_table(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(row, Mapping) for row in value)
