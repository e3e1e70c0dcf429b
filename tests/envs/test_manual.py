import re
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs/environments.md"


def test_the_examples_of_the_manual_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert len(examples) == 4
    for example in examples:
        exec(example, {})
