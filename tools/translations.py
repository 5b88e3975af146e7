"""Bring each language's .po file up to date with the source and the shipped levels, and compile it.

Run it after changing a text, fill in the empty entries, and run it again.
"""

import ast
import io
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from gridsearch.i18n import LANGUAGES

ROOT = Path(__file__).parents[1]
TRANSLATED = [code for code in LANGUAGES if code != "en"]

_LEVEL_TEXTS = ("name", "description", "chapter", "brief", "hint", "lesson")


def template() -> Catalog:
    """Every text that needs translating."""
    catalog = Catalog()
    for source in sorted((ROOT / "gridsearch").rglob("*.py")):
        for message in _marked(ast.parse(source.read_bytes())):
            catalog.add(message)
    for path in sorted((ROOT / "levels").rglob("*.toml")):
        level = tomllib.loads(path.read_text("utf-8"))
        texts = level | level.get("challenge", {})
        for text in filter(None, map(texts.get, _LEVEL_TEXTS)):
            catalog.add(text, context="level")
    return catalog


def _marked(module: ast.Module) -> Iterator[str | tuple[str, str]]:
    for node in ast.walk(module):
        match node:
            case ast.Call(ast.Name("_" | "N_"), [ast.Constant(str(message)), *_]):
                yield message
            case ast.Call(ast.Name("ngettext"), [ast.Constant(str(singular)), ast.Constant(str(plural)), *_]):
                yield singular, plural


def po_path(language: str) -> Path:
    return ROOT / "assets" / "locale" / language / "LC_MESSAGES" / "gridsearch.po"


def read(language: str) -> Catalog:
    return pofile.read_po(io.BytesIO(po_path(language).read_bytes()), language)


def main() -> None:
    for language in TRANSLATED:
        catalog = read(language)
        catalog.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        with po_path(language).open("wb") as file:
            pofile.write_po(file, catalog, width=120, ignore_obsolete=True)
        with po_path(language).with_suffix(".mo").open("wb") as file:
            mofile.write_mo(file, catalog)
        for message in catalog:
            if not (message.string and all(message.string)):
                print(f"{language} has no translation of {message.id!r}")


if __name__ == "__main__":
    main()
