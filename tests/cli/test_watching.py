import signal
import subprocess
import sys
import threading
from pathlib import Path


def test_a_watched_recipe_rebuilds_on_every_kind_of_change_and_survives_errors(write):
    recipe = "theme: t.css\nsections: [{sheet: page, source: p.md}]\n"
    for name, text in {
        "r.yaml": recipe,
        "t.css": "",
        "p.md": "((hat))",
        "content/tables/hat.txt": "Cap",
    }.items():
        write(name, text)
    main = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    main += "from generator.cli import main; main()"
    command = [sys.executable, "-c", main, "build", "r.yaml", "--watch", "-o", "out.html"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as watcher:
        watchdog = threading.Timer(90, watcher.kill)
        watchdog.start()

        def built(words):
            said = ""
            for line in watcher.stderr:
                said += line
                if line.startswith("Watching") and words in said + Path("out.html").read_text(
                    "utf-8"
                ):
                    return True
            return False

        try:
            assert built("<p>Cap</p>")
            for name, text, words in (
                ("content/tables/hat.txt", "Hood", "<p>Hood</p>"),
                ("r.yaml", "sections: [travle]", 'Did you mean "travel"'),
                ("r.yaml", f"title: Mended\n{recipe}", "<title>Mended"),
                ("p.md", "A ((hat))", "<p>A Hood</p>"),
                ("t.css", "p { color: teal }", "color: teal"),
            ):
                write(name, text)
                assert built(words), name
        finally:
            watcher.send_signal(signal.SIGINT)
            code = watcher.wait()
            watchdog.cancel()
    assert code == 0
