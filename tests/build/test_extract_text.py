"""The catalogue's template, and the calls that feed it."""

import ast
from functools import cache
from gettext import NullTranslations
from string import Formatter

import pytest

from build.text import extract_text
from game.content import language
from game.content.families import family_of
from game.content.floors.library import floor_maps
from game.content.floors.plan import DEPTHS
from game.content.rulebook import rules_text, summary
from game.content.wording import refusal_words
from game.engine.cards import Card
from game.engine.refusals import Reason, Refusal
from tests.support.sample_games import BUILT_IN

MESSAGE_ARGUMENTS = {"tr": slice(1), "msg": slice(1), "tr_count": slice(2), "tr_in": slice(1, 2)}


@cache
def messages():
    return extract_text.gather()


def name_of(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", None))


def faults(node, at_import=True):
    """What is wrong with each call of the catalogue under this node."""
    name = name_of(node)
    if name in (*MESSAGE_ARGUMENTS, "tr_name") and name != "msg" and at_import:
        yield node.lineno, "is translated at import"
    if name in MESSAGE_ARGUMENTS:
        yield from ((node.lineno, fault) for fault in call_faults(node, name))
    for part, value in ast.iter_fields(node):
        deferred = isinstance(node, ast.FunctionDef | ast.Lambda) and part == "body"
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from faults(child, at_import and not deferred)


def call_faults(call, name):
    texts = call.args[MESSAGE_ARGUMENTS[name]]
    if any(
        isinstance(text, ast.JoinedStr | ast.BinOp) or name_of(text) in ("format", "join") for text in texts
    ):
        yield "is joined from pieces"
    elif any(
        isinstance(text, ast.IfExp) and ast.Constant in (type(text.body), type(text.orelse)) for text in texts
    ):
        yield "hides its messages in a condition"
    elif name != "msg" and all(isinstance(text, ast.Constant) for text in texts):
        used = {
            field for text in texts for _, field, _, _ in Formatter().parse(text.value) if field is not None
        }
        given = {keyword.arg for keyword in call.keywords}
        if None not in given and used - ({"count"} if name == "tr_count" else set()) != given:
            yield "has other fields than arguments"


def test_the_template_is_not_stale():
    is_current = extract_text.TEMPLATE.read_text("utf-8") == extract_text.template(messages())
    assert is_current, "run python -m build.text.extract_text"


def test_every_call_gives_a_whole_message_and_its_fields():
    sources = (extract_text.ROOT / "game").rglob("*.py")
    assert [(path.name, *fault) for path in sources for fault in faults(ast.parse(path.read_bytes()))] == []


def test_babel_finds_every_message():
    """It overlooks some calls inside other calls."""
    known = {text for each in messages() for text in (each.id if each.pluralizable else [each.id])}
    sources = (extract_text.ROOT / "game").rglob("*.py")
    calls = (node for path in sources for node in ast.walk(ast.parse(path.read_bytes())))
    texts = (
        text
        for call in calls
        if name_of(call) in MESSAGE_ARGUMENTS
        for text in call.args[MESSAGE_ARGUMENTS[name_of(call)]]
    )
    assert {text.value for text in texts if isinstance(text, ast.Constant)} - known == set()


@pytest.mark.parametrize(
    "source",
    [
        'lambda: tr(f"Deal {deal}")',
        'lambda: tr("Deal " + deal)',
        'lambda: tr("Won" if won else "Lost")',
        'lambda: tr("Deal {deal}", number=1)',
        'lambda: tr("Deal {}")',
        'lambda: tr_in("button", "Deal", deal=1)',
        'lambda: tr_count("{count} card", "{count} cards of {suit}", 2)',
        'TITLE = tr("Deal")',
        'def show(title=tr("Deal")): ...',
    ],
)
def test_a_faulty_call_is_noticed(source):
    assert len(list(faults(ast.parse(source)))) == 1


class Marking(NullTranslations):
    """Translates only what the template holds, by swapping its letters for stars."""

    def gettext(self, message, context=None):
        key = message
        if "\x04" in key:
            context, message = key.split("\x04")
        if messages().get(message, context) is None:
            return key
        return "".join(
            "*" * len(text) + (f"{{{field}}}" if field else "")
            for text, field, *_ in Formatter().parse(message)
        )

    def ngettext(self, singular, plural, count):
        return self.gettext(singular)

    def pgettext(self, context, message):
        return self.gettext(message, context)


def test_no_word_of_a_built_in_game_escapes_the_template(monkeypatch):
    levels, floors = BUILT_IN.levels(), [floor for depth in DEPTHS for floor in floor_maps(depth)]
    messages()  # Gathered in English, before the catalogue that asks for them is in use.
    monkeypatch.setattr(language, "_catalogue", Marking())
    texts = [language.tr_name(floor.name) for floor in floors]
    for level in levels:
        deck, family = level.deck, family_of(level.rules)
        texts += [summary(level), *sum(rules_text(level), ())]
        texts += [family.not_in_play()]
        texts += [family.rule_in_force(level, level.rules.start(1))[1]]
        texts += map(language.tr_name, (level.name, level.skill, deck.name, deck.history))
        texts += [
            text for card in deck.cards for text in (deck.card_name(card), deck.a_rank(card.rank, card.suit))
        ]
        texts += [refusal_words(Refusal(reason, 2), deck) for reason in Reason]
    assert {text for text in texts if any(map(str.isalpha, text))} == set()


def test_a_language_chooses_its_own_articles_and_order(monkeypatch):
    french = {"a Queen": "une dame", "Queen": "dame", "Hearts": "cœur", "{rank} of {suit}": "{suit} : {rank}"}
    catalogue = NullTranslations()
    catalogue.gettext = lambda message: french.get(message, message)
    deck = BUILT_IN.deck("french")
    monkeypatch.setattr(language, "_catalogue", catalogue)
    hearts = [suit.name for suit in deck.suits].index("Hearts")
    assert (deck.a_rank(12), deck.card_name(Card(hearts, 12))) == ("une dame", "cœur : dame (Q)")
