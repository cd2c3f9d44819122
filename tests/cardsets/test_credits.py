"""A licence or an author is named only when it is certain."""

import pytest

from build.release.licences import NOTICES
from game.cardsets.credits import author_in, licence_in

GPL, LGPL = ((NOTICES / f"{name}.txt").read_text("utf-8") for name in ("GPL-3", "LGPL-2.1"))


@pytest.mark.parametrize(
    ("papers", "licence"),
    [
        (["Licensed CC-BY-SA 3.0"], "CC BY-SA"),
        (["Creative Commons Attribution - Share Alike"], "CC BY-SA"),
        (["https://creativecommons.org/licenses/by-nc-sa/4.0/"], "CC BY-NC-SA"),
        (["CC BY 4.0"], "CC BY"),
        (["Faces: CC BY 4.0. Backs: CC BY-SA 4.0."], ""),
        (["CC0: dedicated to the public domain"], "CC0"),
        ([GPL], "GPL"),
        ([LGPL], "LGPL"),
        ([GPL, LGPL], "LGPL"),
        (["Under the GNU Lesser General Public License.", GPL, LGPL], "LGPL"),
        (["The courts are under the GNU General Public License, the rest LGPL.", GPL, LGPL], ""),
        (["The faces are GPL, and the backs CC0."], ""),
        (["These are not in the public domain."], ""),
        (["Based on public domain scans."], ""),
        (["GPL or BSD, as you like"], ""),
        (["Do as you please."], ""),
    ],
)
def test_the_licence(papers, licence):
    assert licence_in(papers) == licence


@pytest.mark.parametrize(
    ("papers", "author"),
    [
        (["Copyright (C) 1999, 2004 Ann Example <a@example.org>. All rights reserved.", GPL], "Ann Example"),
        (["© 2020 ann99\nAuthor: Bo van Example and Cy Example"], "ann99, Bo van Example and Cy Example"),
        (["Created by Ann Example."], "Ann Example"),
        (["These cards were\ncreated by scanning an old pack that I found."], ""),
        (["Copyright 2001 Ann Example\nCopyright 2002 whoever drew the rest of it"], ""),
        ([GPL, LGPL], ""),
    ],
)
def test_the_author(papers, author):
    assert author_in(papers) == author
