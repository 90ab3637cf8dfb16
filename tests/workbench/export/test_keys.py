"""An author's key and a solution's annotations are printed only with the answer they are about."""

from pathlib import Path

import pytest
from msgspec.structs import replace

import solvers
from solvers import keys
from solvers.core.annotations import Annotation, Point
from solvers.dominoes import edits
from solvers.dominoes.pieces import ListedSet
from solvers.rules.cards.formulas import Ask, Formula
from solvers.rules.edits import add_rule, replace_rule
from tests.solvers.dominoes.samples import made
from tests.workbench.export.looking import frame_of, item_of, save_from
from workbench import examples
from workbench.painting.annotations import shown
from workbench.window.files import exporting
from workbench.window.presenting.captions import Foot

RING = Annotation("ring", (Point(1.5, 0.5),), belongs="solution")
OWN = "The second cell shows 2."


def puzzle(given=1):
    """The given pip decides the answer, which is the other half of the one domino."""
    document = made(1, 2, Ask("r1c2"), set=ListedSet(((1, 2),)))
    return edits.set_givens(document, {(0, 0): given})


def printed(what):
    subject = item_of(what)
    frame = frame_of(subject)
    return subject.result(frame)[1], [replace(each, made_for=None) for each in shown(frame)]


def give(user, pip):
    user.desk.commit("Given", edits.set_givens(user.document, {(0, 0): pip}))
    user.wait_for_jobs()


@pytest.fixture
def keyed(user):
    user.open(replace(puzzle(), key=OWN, annotations=(RING,)))
    user.wait_for_jobs()
    assert printed(exporting.item_of(user.page)) == (OWN, [RING])
    return user


def test_another_answer_gets_the_computed_sentence_also_after_saving(keyed):
    give(keyed, 2)
    for what in exporting.item_of(keyed.page), solvers.read(solvers.dumps(keyed.document))[0]:
        sentence, annotations = printed(what)
        assert sentence == "The answer is 1." and not annotations
    assert keyed.document.key == OWN and len(keyed.document.annotations) == 1


def test_they_hold_again_when_the_answer_returns(keyed):
    give(keyed, 2)
    give(keyed, 1)
    assert printed(keyed.document) == (OWN, [RING])


@pytest.mark.parametrize("on", [True, False])
def test_they_outlast_an_edit_that_keeps_the_answer(keyed, on):
    keyed.desk.commit("Add", add_rule(keyed.document, Formula("r1c1 < 5", on=on)))
    assert printed(keyed.document) == (OWN, [RING])


def test_an_edit_before_the_answer_is_known_outdates_them(user):
    user.open(replace(puzzle(), key=OWN, annotations=(RING,), hide_answers=True))
    give(user, 2)
    assert OWN not in printed(user.document)[0] and not printed(user.document)[1]


@pytest.mark.parametrize("question", [Ask("r1c2", on=False), Ask("r1c1 + r1c2")])
def test_the_answer_field_belongs_to_its_question(user, question):
    user.open(replace(puzzle(), key="The second cell shows {answer}."))
    user.wait_for_jobs()
    user.desk.commit("Ask", replace_rule(user.document, 0, question))
    assert "second cell" not in printed(user.document)[0]


def test_another_figure_beside_the_field_belongs_to_its_answer(user):
    user.open(replace(puzzle(), key="It shows {answer}, and twice that is 4."))
    assert printed(user.document)[0] == "It shows 2, and twice that is 4."
    give(user, 2)
    assert printed(user.document)[0] == "The answer is 1."


def test_a_key_is_bound_as_soon_as_it_is_written(user):
    user.open(puzzle())
    user.wait_for_jobs()
    user.desk.commit("Key", replace(user.document, key=OWN))
    elsewhere = replace(user.document, puzzle=puzzle(2).puzzle)
    assert printed(user.document)[0] == OWN != printed(elsewhere)[0]


def test_the_answer_field_stays_true(user):
    user.open(replace(puzzle(), key="It shows {answer}, as {a} knew."))
    give(user, 2)
    assert printed(user.document)[0] == "It shows 1, as {a} knew."
    give(user, None)
    assert "It shows" not in printed(user.document)[0]  # There are two answers now.


@pytest.mark.parametrize(
    ("document", "sentence"),
    [
        (examples.example("forty-seven"), "47!"),
        (solvers.read("N = 1000")[0], "11,016!"),
        (made(1, 2, set=ListedSet(((1, 2),))), "2!"),
    ],
)
def test_every_family_has_an_answer_for_the_field(document, sentence):
    outcome = solvers.solve(document, count=True)
    assert keys.key_sentence(replace(document, key="{answer}!"), outcome) == sentence


def test_the_dialog_says_what_is_left_out_and_renews_it(keyed, tmp_path):
    give(keyed, 2)
    keyed.will_choose(tmp_path / "a.png")

    def renew(dialog):
        keyed.wait(dialog.form.renew.isVisible)
        assert f"your key “{OWN}” and a ring" in dialog.form.outdated.text()
        keyed.push(dialog.form.renew)
        keyed.wait(lambda: not dialog.form.renew.isVisible())
        save_from(keyed, dialog)

    keyed.in_dialog(keyed.window.commands.export.trigger, renew)
    assert printed(keyed.document) == (OWN, [RING])
    keyed.wait_for_jobs()
    give(keyed, 1)
    assert printed(keyed.document)[0] == "The answer is 2."


@pytest.mark.parametrize("rewritten", [True, False])
def test_so_do_the_details(keyed, rewritten):
    give(keyed, 2)

    def renew(dialog):
        assert dialog.renew.isVisible()
        dialog.key.setText("Now 1.") if rewritten else keyed.push(dialog.renew)
        dialog.accept()

    keyed.in_dialog(keyed.page.header.edit, renew)
    assert printed(keyed.document)[0] == ("Now 1." if rewritten else OWN)


def test_the_command_line_says_so_too(keyed, export, tmp_path, capsys):
    give(keyed, 2)
    (tmp_path / "a.puzzle").write_text(solvers.dumps(keyed.document), encoding="utf-8")
    (carried,) = solvers.read_file(export("a.png", tmp_path / "a.puzzle"))
    assert (carried.key, carried.annotations) == ("", ())
    assert "Left out as made for an earlier answer" in capsys.readouterr().err


def test_the_last_slide_has_the_computed_sentence(keyed):
    give(keyed, 2)
    keyed.keys("F11", "Space")
    keyed.wait(lambda: keyed.desk.player.animation and not keyed.desk.work.job)
    keyed.keys("End")
    (foot,) = keyed.page.findChildren(Foot)
    assert foot.words[0] == "1" and OWN not in foot.words[1]
    keyed.keys("Escape")


def test_saved_digests_mean_the_same_in_every_release():
    path = Path(__file__).parents[2] / "fixtures" / "version-3" / "outdated-key.puzzle"
    (saved,) = solvers.read_file(path)
    assert printed(saved)[0] == "The answer is 1."
    as_it_was = edits.set_givens(saved, {(0, 0): 1})
    assert not keys.is_key_outdated(as_it_was, None)
    assert printed(add_rule(as_it_was, Formula("r1c1 < 5"))) == (OWN, [RING])
