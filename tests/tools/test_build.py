"""`candlebre build` replaces its own files and leaves all others alone."""

import json

import pytest

from candlebre.tools import build
from candlebre.tools.build import LEDGER, write_site
from candlebre.tools.checkout import read_folder, write_file, write_folder
from candlebre.tools.cli import main
from candlebre.tools.errors import CommandError

OLD = {"index.html": b"old", "app-1/code.zip": b"1", "app-1/style.css": b"a"}
NEW = {"index.html": b"new", "app-2/code.zip": b"2"}


def contents(folder):
    return {name: content for name, content in read_folder(folder).items() if name != LEDGER}


def test_a_second_build_clears_away_the_first(tmp_path):
    write_site(tmp_path, OLD)
    write_site(tmp_path, NEW)
    assert contents(tmp_path) == NEW
    assert not (tmp_path / "app-1").exists()


def test_files_that_someone_added_or_changed_stay(tmp_path):
    theirs = {"CNAME": b"example.org", "app-1/notes.txt": b"mine", "app-1/style.css": b"edited"}
    write_site(tmp_path, OLD)
    write_folder(tmp_path, theirs)
    write_site(tmp_path, NEW)
    assert contents(tmp_path) == NEW | theirs


@pytest.mark.parametrize(("earlier", "cause"), [({}, "not from a build"), (OLD, "been changed")])
def test_it_refuses_to_overwrite_what_it_did_not_write(tmp_path, earlier, cause):
    write_site(tmp_path, earlier)
    write_file(tmp_path / "index.html", b"my home page")
    before = read_folder(tmp_path)
    with pytest.raises(CommandError, match=rf"index\.html .*{cause}"):
        write_site(tmp_path, NEW)
    assert read_folder(tmp_path) == before


def test_an_interrupted_build_leaves_the_old_site_whole_and_can_be_run_again(tmp_path, monkeypatch):
    def stop_at_the_page(path, content):
        if path.name == "index.html":
            raise KeyboardInterrupt
        write_file(path, content)

    write_site(tmp_path, OLD)
    with monkeypatch.context() as patch:
        patch.setattr(build, "write_file", stop_at_the_page)
        with pytest.raises(KeyboardInterrupt):
            write_site(tmp_path, NEW)
    assert contents(tmp_path).items() >= OLD.items()
    write_site(tmp_path, OLD)
    assert contents(tmp_path) == OLD


def test_a_ledger_cannot_reach_outside_its_folder(tmp_path):
    write_site(tmp_path, OLD)
    digests = json.loads((tmp_path / LEDGER).read_bytes())["index.html"]
    write_file(tmp_path / "site" / LEDGER, json.dumps({"../index.html": digests}).encode())
    write_site(tmp_path / "site", NEW)
    assert (tmp_path / "index.html").read_bytes() == b"old"


def test_a_file_in_place_of_the_folder_is_explained(tmp_path):
    write_file(tmp_path / "site", b"")
    with pytest.raises(CommandError, match="is a file"):
        write_site(tmp_path / "site", NEW)


@pytest.mark.parametrize("url", ["example.org", "javascript:x", "https://example.org/#game=x"])
def test_an_address_that_is_not_a_sites_is_refused(url, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["build", str(tmp_path), "--url", url])
    assert "such as https://example.org/games/" in capsys.readouterr().err
