"""Cut an open-licence font down to what the game draws, into sprites/fonts/.

    python -m build.art.subset_font SOURCE.ttf NAME [--latin | --european | ...] [--text-of FILE ...]

After a change to game/locale/ja.po, cut both weights of Noto Sans CJK again:

    python -m build.art.subset_font NotoSansCJK-Bold.ttc NotoSansCJK-Bold --kana --text-of game/locale/ja.po

Put the font's licence beside it, as NAME's family followed by `-LICENSE.txt`.
"""

import argparse
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parents[2] / "sprites" / "fonts"
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "–—‘’“”•…−←↑→↓")]
EUROPEAN = [
    *LATIN,
    *range(0x180, 0x250),
    *range(0x384, 0x3CF),
    *range(0x400, 0x460),
    0x490,
    0x491,
    *range(0x1E00, 0x1EFA),
]
DEVANAGARI = [0x20, *range(0x900, 0x980), 0x200C, 0x200D, 0x25CC]
KANA = [*range(0x3000, 0x3020), *range(0x3041, 0x3100), *range(0xFF01, 0xFF21), 0xFF5E]
RANGES = {"latin": LATIN, "european": EUROPEAN, "devanagari": DEVANAGARI, "kana": KANA}


def use_lining_figures(font: TTFont) -> None:
    """pygame cannot ask for OpenType features, and old-style figures make poor indices."""
    if "GSUB" not in font:
        return
    table = font["GSUB"].table
    lining: dict[str, str] = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "lnum":
            for index in record.Feature.LookupListIndex:
                for lookup in table.LookupList.Lookup[index].SubTable:
                    lining |= getattr(getattr(lookup, "ExtSubTable", lookup), "mapping", {})
    for cmap in font["cmap"].tables:
        if cmap.isUnicode():
            cmap.cmap = {code: lining.get(glyph, glyph) for code, glyph in cmap.cmap.items()}


def widen_space(font: TTFont) -> None:
    """pygame sets glyphs on whole pixels, which can close up a narrow space at small sizes."""
    if space := font.getBestCmap().get(ord(" ")):
        advance, bearing = font["hmtx"][space]
        font["hmtx"][space] = max(advance, round(font["head"].unitsPerEm * 0.26)), bearing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("name")
    parser.add_argument("--latin", action="store_true", help="keep Latin letters, figures and punctuation")
    parser.add_argument("--european", action="store_true", help="keep all Latin, Greek and Cyrillic")
    parser.add_argument("--devanagari", action="store_true", help="keep Devanagari, with its conjuncts")
    parser.add_argument("--kana", action="store_true", help="keep kana and Japanese punctuation")
    parser.add_argument("--text-of", type=Path, nargs="+", default=[], help="keep these files' characters")
    args = parser.parse_args()

    font = TTFont(args.source, fontNumber=0)
    use_lining_figures(font)
    widen_space(font)
    subsetter = subset.Subsetter(subset.Options(hinting=False, name_IDs=["*"]))
    text = "".join(path.read_text("utf-8") for path in args.text_of)
    subsetter.populate(
        unicodes=[code for name, codes in RANGES.items() if getattr(args, name) for code in codes], text=text
    )
    subsetter.subset(font)
    font.save(FONTS / f"{args.name}{'.otf' if 'CFF ' in font else '.ttf'}")


if __name__ == "__main__":
    main()
