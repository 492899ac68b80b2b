"""Make a long text one message and one file: the message has its beginning, size and end."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from askgate.core.cards.files import measure
from askgate.core.cards.paging import paginate
from askgate.core.model.views import Enclosure, Limits, Part, View
from askgate.core.reader.packs import phrase

_FIRST_LINES, _LAST_LINES = 4, 8  # A plan or a log sums itself up at its end.
_MOST_PARTS = 3


@dataclass(frozen=True)
class Section:
    parts: Sequence[Part]
    file: str | None = None  # If it may be cut short: the name of the file that then holds it.
    source: str | None = None  # What that file holds, if not the text of the parts.

    @property
    def text(self) -> str:
        return self.source or "\n".join(part.text for part in self.parts)


def joined(sections: Sequence[Section]) -> list[Part]:
    return [part for section in sections for part in section.parts]


def shortened(
    sections: Sequence[Section], language: str, limits: Limits
) -> tuple[list[Part], View | None]:
    """As few sections cut as make the rest fit, and the file for them. What is left needs pages."""
    room = limits.body // 3
    sizes = {n: _size(each, limits) for n, each in enumerate(sections) if each.file}
    long = [n for n in sizes if sizes[n] > room or len(sections[n].parts) > 2 * _MOST_PARTS]
    long.sort(key=lambda n: -sizes[n])

    def cutting(chosen: list[int]) -> list[Part]:
        share = limits.body // (2 + len(chosen))
        return joined(
            [
                Section(_excerpt(each, language, share // 2, limits)) if n in chosen else each
                for n, each in enumerate(sections)
            ]
        )

    tries = (long[:count] for count in range(1, len(long) + 1))
    fitting = (each for each in tries if len(paginate(cutting(each), limits, limits.body)) == 1)
    chosen = next(fitting, [n for n in long if sizes[n] > limits.body])
    if not (cut := [sections[n] for n in sorted(chosen)]):
        return joined(sections), None
    if len(cut) > 1:
        cut = [_headed(each, language) for each in cut]
    name = cut[0].file if len(cut) == 1 else None
    whole = Enclosure(name=name or "details.txt", text="\n\n".join(each.text for each in cut))
    return cutting(chosen), View(body=tuple(joined(cut)), file=whole)


def _headed(section: Section, language: str) -> Section:
    """With its size as on the card, so that a heading within the text cannot pass for this one."""
    heading = f"===== {section.file} · {_measure(section, language)} ====="
    return Section([Part(heading, "strong"), *section.parts], source=f"{heading}\n{section.text}")


def _measure(section: Section, language: str) -> str:
    text = section.text
    return measure(language, text.rstrip("\n").count("\n") + 1, len(text.encode()))


def _size(section: Section, limits: Limits) -> int:
    return sum(limits.size(part.text) for part in section.parts)


def _excerpt(section: Section, language: str, room: int, limits: Limits) -> list[Part]:
    size = _measure(section, language)
    backwards = [replace(part, text=part.text[::-1]) for part in reversed(section.parts)]
    end = _opening(backwards, _LAST_LINES, room, limits)
    # The end may be of another argument than the beginning, so it gets its own label.
    before = section.parts[: len(section.parts) - len(end)][-1:]
    labels = [each for each in before if each.kind == "text" and end and end[-1].kind == "code"]
    return [
        *_opening(section.parts, _FIRST_LINES, room, limits),
        Part(f"✂️ {phrase(language, 'cut', size=size)}", "strong"),
        *(replace(each, text=each.text.rpartition("\n")[2][-100:]) for each in labels),
        *(replace(part, text=part.text[::-1]) for part in reversed(end)),
    ]


def _opening(parts: Sequence[Part], lines: int, room: int, limits: Limits) -> list[Part]:
    """Blank lines and long gaps are squeezed, since they could push the end out of sight."""
    taken = []
    for part in parts[:_MOST_PARTS]:
        kept: list[str] = []
        for line in re.sub(r"[ \t]{80,}", " … ", part.text).split("\n"):
            if not (line.strip() or (kept and kept[-1].strip())):
                continue
            if line.strip() and (lines := lines - 1) < 0:
                break
            if limits.size(line) >= room:
                while line and limits.size(line) >= room:
                    line = line[: min(len(line) * 9 // 10, room)]
                kept += [f"{line}…"] if len(line) > 20 else []
                lines = -1
                break
            kept.append(line)
            room -= limits.size(line) + 1
        if text := "\n".join(kept).strip("\n"):
            taken.append(replace(part, text=text))
        if lines < 0:
            break
    return taken
