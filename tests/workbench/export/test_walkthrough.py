import re
from urllib.parse import unquote

import pytest
from msgspec.structs import replace

import solvers
from solvers import solving
from solvers.core.control import Stopped
from tests.workbench.export.looking import item_of, save_from
from workbench import examples
from workbench.export import writing
from workbench.export.figures.walkthrough import Walkthrough, plain
from workbench.export.options import ExportOptions

FIGURE = re.compile(r"^!\[(.+)\]\((\S+)\)$", re.MULTILINE)


def test_every_step_is_told_and_each_figure_has_a_file_and_alt_text(export, tmp_path):
    text = export("my steps (1).md", "stepping-stones", "--width", 200).read_text(encoding="utf-8")
    steps = solving.explain(examples.example("stepping-stones")).steps
    assert all(f"**Step {i}.** {plain(step.sentence)}" in text for i, step in enumerate(steps, 1))
    figures = FIGURE.findall(text)
    assert "The dominoes are 6-6" in figures[0][0] and "A cross between" in text
    files = {tmp_path / unquote(link) for _, link in figures}
    assert files == set((tmp_path / "my steps (1)-figures").iterdir())
    assert len({each.read_bytes() for each in files}) == len({alt for alt, _ in figures}) > 3


def test_each_hard_step_has_its_figure(qapp):
    item = item_of("courtyard")
    made = Walkthrough([item], ExportOptions("md"), solvers.Control(), "f")
    hard = [i for i, step in enumerate(item.explanation(solvers.Control()).steps, 1) if step.hard]
    assert hard and all(f"f/step-{number:02}.png" in made.text for number in hard)


def test_the_authors_words_stay_text_and_the_notes_stay_private(qapp):
    words = "<img src=x> *a* [b](c) `d` &amp;"
    document = replace(
        examples.example("first-grid"),
        title=words,
        statement="1. One\n# Two\n- Three",
        notes="SECRET",
    )
    text = Walkthrough([item_of(document)], ExportOptions("md"), solvers.Control(), "f").text
    assert text.startswith(r"# &lt;img src=x&gt; \*a\* \[b\](c) \`d\` &amp;amp;")
    assert "1\\. One\n\n\\# Two\n\n\\- Three" in text and "SECRET" not in text


def test_a_puzzle_without_steps_is_named_and_leaves_nothing_behind(export, tmp_path, capsys):
    export("a.md", "forty-seven", status=2)
    assert "explained step by step" in capsys.readouterr().err and not list(tmp_path.glob("a*"))
    text = export("b.md", "forty-seven", "first-grid", "--width", 99, status=2).read_text("utf-8")
    assert "1. Seven strips" in capsys.readouterr().err and text.startswith("# 2. First grid")


def test_a_stopped_walkthrough_leaves_no_folder(qapp, tmp_path, monkeypatch):
    control = solvers.Control()
    monkeypatch.setattr(control, "report", lambda words, _: "step" in words and control.stop())
    with pytest.raises(Stopped):
        writing.write(
            [item_of("first-grid")], ExportOptions("md", pixels=99), tmp_path / "a.md", control
        )
    assert not list(tmp_path.glob("a*"))


def test_the_dialog_offers_it_only_where_there_are_steps(user, tmp_path):
    def choose(dialog):
        user.push("Walkthrough", dialog)
        dialog.form.numbers["pixels"].setValue(99)
        user.wait(lambda: "Markdown" in dialog.status.text())
        save_from(user, dialog)

    def look(dialog):
        assert dialog.form.options.format == "png"
        assert not dialog.form.format.buttons[-1].isEnabled()

    user.open("first-grid")
    user.will_choose(tmp_path / "a.md")
    user.in_dialog(user.window.commands.export.trigger, choose)
    assert (tmp_path / "a-figures" / "solution.png").exists()
    user.keys("Ctrl+W")
    user.open("one-digit")
    user.in_dialog(user.window.commands.export.trigger, look)


def test_a_look_at_a_film_does_not_put_the_solution_into_a_worksheet(user):
    def look_round(dialog):
        menu = dialog.form.menus["show"]
        menu.setCurrentIndex(menu.findData("puzzle"))
        menu.activated.emit(menu.currentIndex())
        for name, shown in (("GIF", "solution"), ("PDF", "puzzle"), ("PNG", "puzzle")):
            user.push(name, dialog)
            assert dialog.form.options.show == shown

    user.open("first-grid")
    user.in_dialog(user.window.commands.export.trigger, look_round)
