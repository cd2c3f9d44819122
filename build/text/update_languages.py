"""Brings every translation up to date with the source, and compiles it.

python -m build.text.update_languages          all the languages in game/locale
python -m build.text.update_languages pt_BR    only these, starting a .po file for any that has none
"""

import argparse
import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from build.text.extract_text import TEMPLATE, gather, template
from game.content.grammar import Grammar
from game.content.language import GRAMMAR
from game.content.languages import LOCALE

_FIXED_DATE = datetime(2026, 1, 1, tzinfo=UTC)
"""A changing date would alter every file at every run."""
_FIELD = re.compile(r"\{[^{}]*\}|[{}]")


def read(code: str) -> Catalog:
    path = LOCALE / f"{code}.po"
    return (
        read_po(io.BytesIO(path.read_bytes()), code, abort_invalid=True) if path.exists() else Catalog(code)
    )


def merged(code: str, messages: Catalog) -> Catalog:
    """The present messages, with whatever the language's file has for them."""
    old = read(code)
    new = Catalog(
        code,
        header_comment=old.header_comment if len(old) else "# Labyrinth Solitaire",
        project="labyrinth-solitaire",
        creation_date=_FIXED_DATE,
        revision_date=_FIXED_DATE,
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        version=" ",
        fuzzy=False,
    )
    for message in filter(lambda each: each.id, messages):
        fresh = message.clone()
        before = old.get(message.id, message.context)
        if before and before.pluralizable == message.pluralizable:
            fresh.string, fresh.user_comments = before.string, before.user_comments
            fresh.flags |= before.flags & {"fuzzy"}
        fresh.flags.discard("python-format")
        new[fresh.id] = fresh
    return new


def faults(catalogue: Catalog) -> Iterator[tuple[Message, str]]:
    for message in filter(lambda each: each.id, catalogue):
        source = message.id if isinstance(message.id, str) else message.id[-1]
        forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
        wanted = set(_FIELD.findall(source))
        # A language may say "one card" or "a card" in words.
        optional = {"{count}"} if message.pluralizable and catalogue.num_plurals > 1 else set()
        if message.fuzzy or not (forms and all(forms)):
            yield message, "is not translated"
        elif len(forms) != (catalogue.num_plurals if message.pluralizable else 1):
            yield message, f"needs {catalogue.num_plurals} plural forms"
        elif set(_FIELD.findall(forms[-1])) != wanted or any(
            not wanted - optional <= set(_FIELD.findall(form)) <= wanted for form in forms
        ):
            yield message, f"should have just the fields {' '.join(sorted(wanted)) or '(none)'}"
        elif message.context == GRAMMAR:
            try:
                Grammar(forms[0])
            except ValueError:
                yield message, "should be rules such as 'le > la, un > une: Dame, Lune', with ; between"


def compiled(catalogue: Catalog) -> bytes:
    """A faulty message is left out, so that the game shows it in English."""
    for message, _ in list(faults(catalogue)):
        catalogue.delete(message.id, message.context)
    data = io.BytesIO()
    write_mo(data, catalogue)
    return data.getvalue()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("codes", nargs="*", metavar="CODE")
    codes = parser.parse_args().codes
    messages, failed = gather(), False
    if not codes:
        TEMPLATE.write_bytes(template(messages).encode())
    for code in codes or sorted(path.stem for path in LOCALE.glob("*.po")):
        catalogue, text = merged(code, messages), io.BytesIO()
        write_po(text, catalogue, width=0, include_lineno=False, sort_by_file=True)
        (LOCALE / f"{code}.po").write_bytes(text.getvalue().rstrip() + b"\n")
        found = list(faults(catalogue))
        for message, fault in found[:20]:
            print(f"{code}: {message.id!r} {fault}")
        print(f"{code}: {len(catalogue) - len(found)} of {len(catalogue)} messages")
        (LOCALE / f"{code}.mo").write_bytes(compiled(catalogue))
        failed |= bool(found)
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
