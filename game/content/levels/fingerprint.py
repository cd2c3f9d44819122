"""A short name for a set of rules, so that saves and proofs are never used with other rules."""

import dataclasses
import json
import zlib

from game.engine.rules import Rules


def fingerprint(rules: Rules) -> str:
    """Eight hex digits, the same in every release. Titles, art and pile positions do not count."""
    assert dataclasses.is_dataclass(rules)
    # Defaults are left out, so that a release which adds an optional rule keeps old saves valid.
    chosen = {
        field.name: value
        for field in dataclasses.fields(rules)
        if (value := getattr(rules, field.name)) != field.default
    }
    return f"{zlib.crc32(json.dumps([rules.family, chosen], sort_keys=True).encode()):08x}"
