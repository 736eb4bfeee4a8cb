"""What the explorers share: their three forms, as a widget, a picture and a static page."""

import json
import re
from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets

from lessons_lib.measures import Confusion
from lessons_lib.measures.outcomes import OUTCOMES
from lessons_lib.measures.words import TITLES

if TYPE_CHECKING:
    from matplotlib.axes import Axes

WEB = Path(__file__).parent / "web"
IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+)\.js";\n', re.MULTILINE)
STYLE = (WEB / "explorer.css").read_text(encoding="utf-8")


def script(*names: str) -> str:
    """Modules from web/ and all that they import, as one: inline scripts can't import files."""
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        source = (WEB / f"{name}.js").read_text(encoding="utf-8")
        for imported in IMPORT.findall(source):
            add(imported)
        sources[name] = IMPORT.sub("", source)

    for name in names:
        add(name)
    return "\n".join(sources.values())


def static_html(spec: dict[str, Any]) -> str:
    """An explorer as a fragment of HTML that needs no kernel, no network and no other file."""
    return (
        f'<style>{STYLE}</style><div data-explorer="{escape(spec["kind"])}" '
        f'data-spec="{escape(json.dumps(spec, allow_nan=False))}">'
        f"<noscript>{escape(spec['description'])}</noscript></div>"
        f'<script type="module">{script(spec["kind"], "page")}\n'
        f"mount({json.dumps(spec['kind'])}, render);</script>"
    )


def table(rows: Iterable[Iterable[Any]]) -> str:
    """Rows as lines of text, since a saved notebook gives each item of a list a line of its own."""
    return "\n".join(" ".join(map(str, row)) for row in rows)


def words(names: tuple[str, str], measures: Iterable[str]) -> dict[str, Any]:
    """The names of the classes, outcomes and measures, and what each measure is made of."""
    return {
        "names": list(names),
        "outcomes": {cell: outcome._asdict() for cell, outcome in OUTCOMES.items()},
        "measures": {name: {"title": TITLES[name], **_weights(name)} for name in measures},
    }


def _weights(measure: str) -> dict[str, Any]:
    """What one case in each cell adds to the top and bottom of a measure that is a fraction."""
    if measure in ("balanced_accuracy", "mcc"):
        return {}
    cases = {cell: Confusion(**{c: int(c == cell) for c in OUTCOMES}) for cell in OUTCOMES}  # type: ignore[arg-type]
    shares = {cell: getattr(case, measure) for cell, case in cases.items()}
    return {
        "part": {cell: int(share.part) for cell, share in shares.items() if share.part},
        "whole": {cell: int(share.whole) for cell, share in shares.items() if share.whole},
    }


class Explorer(anywidget.AnyWidget):
    """A widget that also leaves a picture of itself, for wherever widgets don't run."""

    _css = STYLE
    _fixed = traitlets.Dict().tag(sync=True)  # all that the browser needs and no control changes
    _kind: str
    _state: tuple[str, ...]  # the traits that do change

    @property
    def spec(self) -> dict[str, Any]:
        """The explorer as it now stands, as plain data for `static_html`."""
        state = {name: getattr(self, name) for name in ("_fixed", *self._state)}
        return {"kind": self._kind, "description": repr(self), "state": state}

    def _picture(self) -> "Axes":
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        import matplotlib as mpl  # here, so that a static page need not wait for it

        from lessons_lib.views.figures import canvas

        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        with mpl.rc_context(canvas.STYLE):
            figure = self._picture().get_figure(root=True)
            assert figure is not None
            image = canvas.png(figure)
        return data | {"image/png": image, "text/plain": repr(self)}, metadata | {
            "image/png": {"alt": repr(self), "width": round(100 * figure.get_figwidth())},
            "beyond_accuracy": {"explorer": self.spec},
        }
