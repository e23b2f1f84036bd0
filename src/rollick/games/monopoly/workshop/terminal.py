"""The board report and the account of a balancing, for the terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.text import Text

from rollick.core.text import counted, printable
from rollick.games.monopoly.workshop import wording
from rollick.games.monopoly.workshop.balance import Assessment, Balanced
from rollick.games.monopoly.workshop.comparison import DesignComparison
from rollick.games.monopoly.workshop.finding import Finding
from rollick.games.monopoly.workshop.report import Report
from rollick.simulation.notices import clock_notice
from rollick.terminal.reports.blocks import Blocks, Grid, heading, paragraph, title

_MOST_OF_A_KIND = 12


def report_blocks(report: Report) -> Blocks:
    design, pace = report.figures.design, report.playtest.pace
    yield title(f"{design.board.name}: {wording.setting(design)}")
    yield Text(report.verdict, "yellow" if report.findings else "green")
    yield from _warnings(report.findings)
    yield heading(f"From {counted(pace.games, 'game')} between {pace.between}")
    facts = wording.facts(report.figures, report.playtest)
    yield Grid("<>><", ("", "", "95% range", ""), facts)
    yield Text()
    yield paragraph("A round is one turn for each player. Payback is in opponents' turns.")
    other = report.comparison.other.design if report.comparison else design
    if notice := clock_notice(design.rules, other.rules):
        yield paragraph(notice)
    if report.comparison:
        yield from _comparison(report.comparison)


def _warnings(findings: Sequence[Finding]) -> Blocks:
    seen: Counter[str] = Counter()
    for finding in findings:
        seen[finding.title] += 1
        if seen[finding.title] <= _MOST_OF_A_KIND:
            place = "" if finding.cell is None else f", cell {finding.cell}"
            yield heading(f"{finding.title}{place}")
            yield paragraph(finding.trouble)
            yield Text(printable(str(finding.remedy)), "cyan")
    for kind, count in seen.items():
        if count > _MOST_OF_A_KIND:
            yield heading(f"{kind}: {count - _MOST_OF_A_KIND} more")
            alike = [finding for finding in findings if finding.title == kind]
            yield paragraph(", ".join(map(_in_brief, alike[_MOST_OF_A_KIND:])))


def _in_brief(finding: Finding) -> str:
    return finding.trouble if finding.cell is None else f"{finding.name} (cell {finding.cell})"


def _comparison(comparison: DesignComparison) -> Blocks:
    yield heading(f"Against {comparison.label}, over {counted(comparison.games, 'pair')} of games")
    rows = [difference.row for difference in comparison.differences.values()]
    spreads = (wording.spread_fact(side) for side in (comparison.this, comparison.other))
    rows.append(["Spread of payback", *(fact.figure for fact in spreads), "", ""])
    yield Grid("<>>>>", ("", "This", "Other", "Change", "95% range"), rows)
    yield heading(comparison.answer)


def balance_blocks(balanced: Balanced) -> Blocks:
    design = balanced.design
    yield title(f"{design.board.name}: {wording.setting(design)}")
    if balanced.changes:
        yield heading(counted(len(balanced.changes), "change"))
        rows = [
            (str(c.cell), c.name, c.figure.replace("_", " "), _spelt(c.before), _spelt(c.after))
            for c in balanced.changes
        ]
        yield Grid("><<>>", ("Cell", "Name", "Figure", "Before", "After"), rows)
    else:
        yield paragraph("No price or rent was changed.")
    yield heading(f"Measured on fresh games between {balanced.after.pace.players} steady bots")
    pairs = zip(_figures(balanced.before), _figures(balanced.after), strict=True)
    compared = [(label, before, after) for (label, before), (_, after) in pairs]
    yield Grid("<>>", ("", "Before (95% range)", "After (95% range)"), compared)
    if balanced.notes:
        yield Text()
        yield paragraph(*map(str, balanced.notes))
    if left := balanced.after.findings:
        yield heading(f"{counted(len(left), 'problem')} left:")
        yield from _warnings(left)


def _figures(assessment: Assessment) -> Iterator[tuple[str, str]]:
    facts = wording.pace_facts(assessment.figures.design, assessment.pace)
    for fact in (wording.spread_fact(assessment.figures), *facts):
        yield fact.label, fact.figure + (f" ({fact.interval})" if fact.interval else "")
    yield "Warnings", str(len(assessment.findings))


def _spelt(figure: int | tuple[int, ...]) -> str:
    return f"{figure:,}" if isinstance(figure, int) else "/".join(map(str, figure))
