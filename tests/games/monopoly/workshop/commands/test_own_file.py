import json

from typer.testing import CliRunner

from rollick.games.monopoly.boards import board_to_data, bundled_board, read_board, render_board
from rollick.games.monopoly.workshop import playtest
from rollick.games.monopoly.workshop.commands import app


def run(*words):
    result = CliRunner().invoke(app, [str(word) for word in words])
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_ruinous_tax_is_warned_of_and_mended_in_the_users_own_file(tmp_path, monkeypatch):
    monkeypatch.setattr(playtest, "_IDEA_GAMES", 2)
    text = "# Ask Mum\n" + render_board(bundled_board("hku"), "txt").decode()
    file = tmp_path / "town.txt"
    file.write_text(text.replace("Income_Tax -1 -1", "Income_Tax 2000 -1  # steep"))
    assert "Warning: Income_Tax takes $2,000" in run("check", file)
    assert [w["cell"] for w in json.loads(run("check", file, "--json"))["warnings"]] == [4]

    def balance(name):
        few = ("--games", 2, "--workers", 1, "--json")
        return json.loads(run("balance", file, "--output", tmp_path / name, *few))["file_notes"]

    assert balance("new.txt") == []
    new = (tmp_path / "new.txt").read_text()
    assert new.startswith("# Ask Mum\n")
    assert "Income_Tax 20 -1  # steep" in new
    assert "not carried over" in balance("new.toml")[0]
    assert read_board(tmp_path / "new.toml") == read_board(tmp_path / "new.txt")


def test_json_stays_json_and_ods_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(playtest, "_IDEA_GAMES", 2)
    data = board_to_data(bundled_board("hku"))
    data["cells"][4]["tax"] = 2000
    (file := tmp_path / "town.json").write_text(json.dumps(data))
    said = run("balance", file, "--output", tmp_path / "new.json", "--games", 2, "--workers", 1)
    assert "not carried over" in said
    assert json.loads((tmp_path / "new.json").read_text())["cells"][4]["tax"] == 20
    refused = CliRunner().invoke(app, ["balance", str(file), "--output", str(tmp_path / "a.ods")])
    assert "in .xlsx" in str(refused.exception)
