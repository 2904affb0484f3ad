"""A grid's plots."""

import textwrap
from pathlib import Path

from dst_it.reports.canvas import Canvas, as_typed, colour, save
from dst_it.studies.frugal.results import Results, pareto_front

_MARKERS = "osD^vP"


@as_typed
def length_plot(path: Path, results: Results) -> None:
    rows = dict(sorted(results.compared().items(), key=lambda item: -item[1].tokens))
    canvas = Canvas(figsize=(6 + 0.07 * max(map(len, rows)), 1.4 + 0.28 * len(rows)), layout="constrained")
    axes = canvas.subplots()
    prompts = [row.prompt_tokens.value for row in rows.values()]
    axes.barh(list(rows), prompts, label="prompt")
    outputs = axes.barh(list(rows), [row.output_tokens.value for row in rows.values()], left=prompts, label="output")
    axes.bar_label(outputs, [f"{row.tokens:.0f}" for row in rows.values()], padding=3)
    axes.set(xlabel="mean tokens", xmargin=0.1, ylim=(-0.7, len(rows) - 0.3))
    canvas.legend(loc="outside upper right", ncols=2, frameon=False)
    save(canvas, path)


@as_typed
def quality_plot(path: Path, results: Results) -> None:
    rows, columns = results.compared(), -(-len(results.compared()) // 20)
    width = 5.2 * len(results.metrics) + columns * (0.8 + 0.08 * max(map(len, rows)))
    canvas = Canvas(figsize=(width, max(4.2, 0.6 + 0.23 * min(len(rows), 20))), layout="constrained")
    for axes, metric in zip(canvas.subplots(1, len(results.metrics), squeeze=False)[0], results.metrics, strict=True):
        front = [rows[name] for name in pareto_front(rows, metric)]
        xs, ys = [row.tokens for row in front], [100 * row.scores[metric].value for row in front]
        longest = max(row.tokens for row in rows.values())
        axes.step([*xs, longest], [*ys, ys[-1]], "k--", where="post", linewidth=1, label="Pareto front")
        for place, (name, row) in enumerate(rows.items()):
            score, shade = row.scores[metric], colour(place, len(rows))
            axes.vlines(row.tokens, *(100 * bound for bound in score.interval), color=shade, alpha=0.5)
            axes.plot(row.tokens, 100 * score.value, _MARKERS[place % 6], color=shade, label=name)
        axes.set(xlabel="mean tokens, prompt and output", ylabel=textwrap.fill(f"{metric}, %, with 95% interval", 48))
    canvas.legend(*canvas.axes[0].get_legend_handles_labels(), loc="outside right upper", ncols=columns, frameon=False)
    save(canvas, path)


@as_typed
def rank_plot(path: Path, results: Results) -> None:
    rows, powers = results.compared(), results.powers
    size = (len(results.metrics) * (4.6 + 0.08 * max(map(len, rows))), 1.5 + 0.28 * len(rows))
    canvas = Canvas(figsize=size, layout="constrained")
    for axes, metric in zip(canvas.subplots(1, len(results.metrics), squeeze=False)[0], results.metrics, strict=True):
        orders = [sorted(rows, key=lambda name: -rows[name].uids[metric][a].value) for a in powers]
        for place, name in enumerate(rows):
            ranks, shade = [order.index(name) + 1 for order in orders], colour(place, len(rows))
            axes.plot(ranks, marker=_MARKERS[place % 6], color=shade)
            axes.annotate(name, (1.02, ranks[-1]), xycoords=("axes fraction", "data"), va="center")
        axes.set(xticks=range(len(powers)), xticklabels=[f"{a:g}" for a in powers], xlabel="a, the weight on quality")
        axes.set(yticks=range(1, len(rows) + 1), ylim=(len(rows) + 0.5, 0.5), ylabel="rank by UID")
        axes.set_title(textwrap.fill(metric, 44), fontsize="medium")
    save(canvas, path)
