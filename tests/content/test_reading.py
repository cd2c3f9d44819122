import os

import pytest

from game.content.files.errors import DataError
from game.content.files.limits import MAX_FILE_BYTES
from game.content.files.reading import contained, read_text, read_toml
from game.content.files.xml_reading import read_xml
from tests.content.samples import write


def declaring(encoding, text="café"):
    return f'<?xml version="1.0" encoding="{encoding}"?>\n<a>{text}</a>'


@pytest.mark.parametrize(
    ("read", "content", "message"),
    [
        (read_text, b" " * (MAX_FILE_BYTES + 1), "larger than the limit of 1,024 KB"),
        (read_text, "one\ncafé".encode("cp1252"), "line 2: is not UTF-8 text; save the file as UTF-8"),
        (read_text, b"one\ntwo\0", "line 2: is not UTF-8 text"),
        (read_text, bytes(64), "is not UTF-8 text"),
        (read_toml, 'a = 1\nb =\u00a0"x"', r"line 2: has a non-breaking space \(U\+00A0\) at column 4"),
        (read_toml, "\u00a0\u00a0a = 1", "line 1: has a non-breaking space"),
        (read_toml, "a = 1\u202f", "line 1: has a non-breaking space"),
        (read_toml, "a = [“x”]", "column 6: left double quotation mark"),
        (read_toml, "a\u200b = 1", "zero width space"),
        (read_toml, 'a = "\u00a0" b', "is not valid TOML"),
        (read_xml, '\n<a>\n<é b="é"\u00a0c=""/></a>', "line 3: has a non-breaking space"),
        (read_xml, "<a>\ncafé</a>".encode("cp1252"), "line 2: is not UTF-8 text"),
        (read_xml, declaring("UTF-8").encode("cp1252"), "line 2: is not UTF-8 text"),
        (read_xml, declaring("no-such").encode("cp1252"), "line 1: is not UTF-8 text"),
        (read_xml, declaring("Shift_JIS", "迷路").encode("shift_jis"), "line 1: is not UTF-8 text"),
        (read_toml, "a = " + "[" * 40 + "]" * 40, "nested more than 32"),
        (read_toml, "a = " + "[" * 50_000, "nested more than 32"),
        (read_toml, "a." * 200_000 + "a = 1", "nested more than 32"),
        (read_toml, "[" + '"a".' * 200_000 + "a]", "nested more than 32"),
        (read_toml, "a = " + "9" * 5000, "not valid TOML"),
        (read_xml, "<a>" * 50_000, "nested more than 32"),
        (read_xml, '<!DOCTYPE a [<!ENTITY b "ha"><!ENTITY c "&b;&b;">]><a>&c;</a>', "entities such as 'b'"),
        (read_xml, '<!DOCTYPE a [<!ENTITY b SYSTEM "other.txt">]><a>&b;</a>', "entities such as 'b'"),
        (read_xml, '<!DOCTYPE a SYSTEM "other.dtd"><a>&b;</a>', "entities such as 'b'"),
        (read_xml, '<!DOCTYPE a [<!ATTLIST a b CDATA "long">]><a/>', "ATTLIST"),
        (read_xml, "<a>\n<b></a>", "line 2: is not valid XML"),
        (read_xml, "\n\n<a>\n<b></a>", "line 4: is not valid XML"),
    ],
    ids=lambda value: getattr(value, "__name__", None) or ascii(value[:16]),
)
def test_refusals(tmp_path, read, content, message):
    with pytest.raises(DataError, match=message):
        read(write(tmp_path / "file", content))


@pytest.mark.parametrize(
    ("encoding", "text"), [("ISO-8859-1", "café"), ("windows-1252", "5 €"), ("KOI8-R", "лабиринт")]
)
@pytest.mark.parametrize("before", ["", "\r\n\r\n"])
def test_xml_in_the_encoding_that_it_declares(tmp_path, encoding, text, before):
    data = (before + declaring(encoding, text)).encode(encoding)
    assert read_xml(write(tmp_path / "file", data)).text == text


@pytest.mark.parametrize("declared", ["UTF-8", "UTF-16", "ISO-8859-1", "Shift_JIS", "no-such"])
@pytest.mark.parametrize("real", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "utf-16-be"])
def test_xml_in_unicode_whatever_it_declares(tmp_path, declared, real):
    assert read_xml(write(tmp_path / "file", declaring(declared).encode(real))).text == "café"


def test_xml_keeps_namespaces_and_the_standard_escapes(tmp_path):
    root = read_xml(write(tmp_path / "file", '<a xmlns="urn:x" b="&lt;&#233;">&amp;</a>'))
    assert (root.tag, root.attrib, root.text) == ("{urn:x}a", {"b": "<é"}, "&")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting_on_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(DataError, match="is not a file"):
        read_text(tmp_path / "pipe")


@pytest.mark.parametrize("name", ["art/a.svg", "art\\a.svg", " ./art/../art/a.svg "])
def test_a_path_inside_its_folder(tmp_path, name):
    assert contained(tmp_path, name, tmp_path / "file", "face") == tmp_path.resolve() / "art" / "a.svg"


@pytest.mark.parametrize("name", ["../a", "..\\a", "art/../../a", "/a", "C:\\a", "C:a", "a:stream", "a\0"])
def test_a_path_outside_its_folder(tmp_path, name):
    with pytest.raises(DataError, match=r"face: .* is outside the folder"):
        contained(tmp_path, name, tmp_path / "file", "face")


@pytest.mark.skipif(os.name == "nt", reason="links need privileges on Windows")
def test_a_link_cannot_lead_outside(tmp_path):
    source = write(tmp_path / "theme" / "file", "")
    (source.parent / "link").symlink_to(write(tmp_path / "other", ""))
    with pytest.raises(DataError, match="is outside the folder"):
        contained(source.parent, "link", source, "face")
