"""Scores as text for a terminal."""

from typing import Any

from tabulate import tabulate

from dst_it.scoring.jga import ERRORS


def bounds(interval: list[float]) -> str:
    """An interval as "1.00 to 2.00"."""
    return f"{interval[0]:.2f} to {interval[1]:.2f}"


def scores_table(scores: dict[str, Any]) -> str:
    """Show scores by domain.

    Args:
        scores: What `score` or `score_predictions` gave.

    Returns:
        A table with a row for each domain and one for their average, and lines on the JGA over all domains at once,
        SGD's JGA and the data.
    """
    columns = {
        "dialogues": "dialogues",
        "turns": "turns",
        "jga": "JGA",
        "jga_interval": "95% interval",
        "empty_floor": "empty floor",
        "lenient_jga": "lenient JGA",
        "slot_f1": "slot F1",
        "mismatch_ratio": "mismatch",
        "unparsable": "unparsable",
    }
    rows = dict(scores["domains"])
    if len(rows) > 1:
        rows["average"] = {key: scores[f"average_{key}"] for key in ("jga", "jga_interval", "empty_floor")}
    cells = [
        [name, *(bounds(row[key]) if key == "jga_interval" else row.get(key) for key in columns)]
        for name, row in rows.items()
    ]
    table = tabulate(cells, ["domain", *columns.values()], floatfmt=".2f", missingval="-")
    truncated = sum(domain["truncated"] for domain in scores["domains"].values())
    note = f"\n{truncated} prompts lost their oldest turns to the length limit." if truncated else ""
    return "\n".join([table, *_joint_lines(scores), *_sgd_lines(scores), data_line(scores) + note])


def _joint_lines(scores: dict[str, Any]) -> list[str]:
    if "joint" in scores:
        joint = scores["joint"]
        return [
            f"JGA over all domains at once: {joint['jga']:.2f} ({bounds(joint['jga_interval'])}), empty floor "
            f"{joint['empty_floor']:.2f}, on {joint['turns']:,} turns of {joint['dialogues']:,} dialogues"
        ]
    # Nobody looks for it beside a single domain, or beside SGD's own figure.
    if "joint_omitted" in scores and len(scores["domains"]) > 1 and "sgd_jga" not in scores:
        return [f"JGA over all domains at once is omitted: {scores['joint_omitted']}"]
    return []


def _sgd_lines(scores: dict[str, Any]) -> list[str]:
    if "sgd_jga_omitted" in scores:
        return [f"SGD's official JGA is omitted: {scores['sgd_jga_omitted']}"]
    parts = []
    for group, figure in scores.get("sgd_jga", {}).items():
        if figure is not None:
            frames = scores["sgd_jga_frames"][group]
            is_partial = frames["scored"] < frames["in_split"]
            share = f", on {frames['scored']:,} of {frames['in_split']:,} frames" if is_partial else ""
            parts.append(f"{group} {figure:.2f} ({bounds(scores['sgd_jga_interval'][group])}{share})")
    return ["SGD's official JGA: " + "; ".join(parts)] if parts else []


def slots_table(scores: dict[str, Any]) -> str:
    """Show errors by slot.

    Args:
        scores: What `score` gave.

    Returns:
        A table of each slot's gold values and its missed, invented and wrong ones.
    """
    cells = [
        [f"{name}-{slot}", *(counts[key] for key in ("gold", *ERRORS))]
        for name, domain in scores["domains"].items()
        for slot, counts in domain["slots"].items()
    ]
    return tabulate(cells, ["slot", "in gold", *ERRORS])


def data_line(scores: dict[str, Any]) -> str:
    """One line on the corpus, split and sample behind what `score` gave."""
    data = scores["data"]
    sizes = "/".join(str(count) for count in data["counts"].values())
    sampled = f", a sample of up to {scores['limit']} dialogues a domain" if scores["limit"] else ""
    return f"Data: {data['source']} ({sizes} dialogues, checksum {data['checksum'][:12]}), {scores['split']}{sampled}"
