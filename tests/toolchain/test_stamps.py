import pytest

from scripts.stamps import refresh


class Build:
    def __init__(self, folder):
        self.folder = folder
        self.source = folder / "a.txt"
        self.output = folder / "out"
        self.source.write_text("one")

    def runs(self, *, fail=False):
        ran = []

        def action():
            ran.append(True)
            self.output.write_text("built")
            if fail:
                raise RuntimeError("broken")

        inputs = self.folder.glob("*.txt")
        refresh(self.folder / "stamps/build", action, inputs=inputs, outputs=[self.output])
        return bool(ran)


@pytest.fixture
def build(tmp_path):
    build = Build(tmp_path)
    assert build.runs()
    return build


def test_saving_the_same_content_again_is_no_change(build):
    build.source.write_text("one")
    assert not build.runs()


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda build: build.source.write_text("two"), id="edited"),
        pytest.param(lambda build: build.source.rename(build.folder / "b.txt"), id="renamed"),
        pytest.param(lambda build: build.source.unlink(), id="deleted"),
        pytest.param(lambda build: (build.folder / "b.txt").touch(), id="added"),
        pytest.param(lambda build: build.output.unlink(), id="output deleted"),
        pytest.param(lambda build: build.output.write_text("other"), id="output replaced"),
    ],
)
def test_a_change_is_built_once(build, change):
    change(build)
    assert build.runs()
    assert not build.runs()


def test_a_failed_build_is_never_taken_for_done(build):
    build.source.write_text("two")
    with pytest.raises(RuntimeError):
        build.runs(fail=True)
    build.source.write_text("one")
    assert build.runs()
