import sys

import pytest

from tests.scenes import SCENES
from tests.scenes.staging import stage

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", SCENES)
def test_snapshot(snap_compare, monkeypatch, home, cache_dir, name):
    if sys.platform == "win32" and name == "help":
        pytest.skip("Help lists no key to suspend on Windows")
    scene = SCENES[name]
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "truecolor")
    monkeypatch.setenv("NO_COLOR", "1" * scene.no_color)
    app, act = stage(scene, home, cache_dir)
    assert snap_compare(app, terminal_size=scene.size, run_before=act)
    app.session.db.close()


@pytest.mark.parametrize("name", [name for name in SCENES if name != "korean"])
async def test_korean_fits_with_nothing_cut_off(home, cache_dir, name):
    scene = SCENES[name]
    app, act = stage(scene._replace(options={**scene.options, "language": "ko"}), home, cache_dir)
    async with app.run_test(size=scene.size) as pilot:
        await act(pilot)
        strips = app.screen._compositor.render_strips()
    app.session.db.close()
    text = "".join(strip.text for strip in strips)
    assert {strip.cell_length for strip in strips} == {scene.size[0]}
    assert "…" not in text.replace("베팅…", "") and any("가" <= char <= "힣" for char in text)
