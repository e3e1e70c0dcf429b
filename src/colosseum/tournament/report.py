"""A tournament's report: one HTML file with its plots inside."""

import io
import warnings
from collections.abc import Callable
from html import escape
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from colosseum.tournament.schedule import Schedule
from colosseum.tournament.standings import HEADINGS, Standings, cells

_RED = "#8c2332"
_FEWEST_SHOWS = 10
_PLOT_STYLE: Any = {
    "svg.fonttype": "none",  # Text stays text, in whatever script.
    "svg.hashsalt": "colosseum",  # The same results give the same file.
    "font.family": "sans-serif",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}
_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #2b2118; background: #fff;
  max-width: 50rem; margin: 2rem auto; padding: 0 1rem; }
h1, h2 { font-family: Georgia, serif; color: #8c2332; }
.scrolls { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .6rem; text-align: right; border-bottom: 1px solid #e0d5c1;
  white-space: nowrap; }
tr > :first-child { text-align: left; }
figure { margin: 0; }
svg { width: 100%; height: auto; }
li { overflow-wrap: anywhere; }
"""


def html(schedule: Schedule, standings: Standings) -> bytes:
    results = standings.results()
    rules = ", ".join(f"{name}={value}" for name, value in schedule.conditions.rules.items())
    par = 1 / schedule.seats
    seats = {row["seat"]: row for row in results["seats"]}
    programs = {
        str(row["program"]): row
        for row in results["last_programs"]
        if row["played"] >= _FEWEST_SHOWS
    }
    parts = [
        "<h1>Colosseum tournament</h1>",
        f"<p>{standings.games:,} games of {schedule.seats} players in {standings.deals:,} deals, "
        f"with seed {schedule.conditions.seed} and {escape(rules) or 'the standard rules'}. "
        f"{escape(standings.verdict())}</p>",
        _table(results["bots"]),
        f"<p>A win rate is per seat, so par is {par:.0%}. Ratings are OpenSkill's, with one "
        "standard deviation. All other ranges are 95% intervals.</p>",
        _plot("Win rates as the games went on", lambda axes: _history(axes, standings, par)),
        _plot("Records", lambda axes: _records(axes, standings)),
        _plot("Win rate by seat", lambda axes: _rates(axes, seats, "Seat", par)),
        _plot(
            f"Win rate by last program, where it was played {_FEWEST_SHOWS} times or more",
            lambda axes: _rates(axes, programs, "Program of the player's last show", par),
        ),
    ]
    if standings.reports:
        items = "".join(f"<li>{escape(report)}</li>" for report in standings.reports)
        parts.append(f"<h2>First forfeits</h2><ul>{items}</ul><p>games.csv has them all.</p>")
    body = "\n".join(parts)
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Colosseum tournament</title><style>{_STYLE}</style></head>\n"
        f"<body><main>\n{body}\n</main></body></html>\n"
    ).encode()


def _table(bots: list[dict[str, Any]]) -> str:
    head = "".join(f'<th scope="col">{heading}</th>' for heading in HEADINGS)
    rows = "".join(
        "<tr>" + "".join(f"<td>{escape(cell)}</td>" for cell in cells(bot)) + "</tr>"
        for bot in bots
    )
    return f'<div class="scrolls"><table><tr>{head}</tr>{rows}</table></div>'


def _plot(title: str, draw: Callable[[Axes], None]) -> str:
    out = io.StringIO()
    with rc_context(_PLOT_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # The browser has its own fonts.
        figure = Figure(figsize=(8, 3.2), layout="constrained")
        draw(figure.subplots())
        unsigned = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        figure.savefig(out, format="svg", metadata=unsigned)
    svg = out.getvalue()
    drawing = svg[svg.index("<svg") :]
    return f'<h2>{title}</h2><figure role="img" aria-label="{title}">{drawing}</figure>'


def _line_style(number: int) -> dict[str, Any]:
    return {"color": f"C{number}", "linestyle": ("-", "--", "-.")[number % 3]}


def _history(axes: Axes, standings: Standings, par: float) -> None:
    games = [count for count, _ in standings.history]
    for number, name in enumerate(standings.names):
        value, low, high = zip(*(rates[name] for _, rates in standings.history), strict=True)
        axes.plot(games, value, label=name, **_line_style(number))
        axes.fill_between(games, low, high, color=f"C{number}", alpha=0.15, linewidth=0)
    _percent(axes, par)
    axes.set(xlabel="Games", ylim=(0, 1.02))
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))


def _records(axes: Axes, standings: Standings) -> None:
    highest = max(max(crowds, default=0) for crowds in standings.crowds.values())
    for number, (name, crowds) in enumerate(standings.crowds.items()):
        shares = [count / crowds.total() for count in crowds.values()]
        bins = range(0, highest + 6, 5)
        style = _line_style(number)
        axes.hist(list(crowds), bins, weights=shares, histtype="step", label=name, **style)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set(xlabel="Record at the end", ylabel="Share of seats")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))


def _rates(axes: Axes, rows: dict[str, dict[str, Any]], label: str, par: float) -> None:
    for name, row in rows.items():
        axes.plot([name, name], row["interval"], color=_RED)
        axes.plot([name], [row["win_rate"]], "o", color=_RED)
    _percent(axes, par)
    axes.set(xlabel=label, xlim=(-0.6, len(rows) - 0.4))
    axes.set_ylim(bottom=0)


def _percent(axes: Axes, par: float) -> None:
    axes.axhline(par, color="0.5", linewidth=0.8, linestyle=":")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set_ylabel("Win rate")
