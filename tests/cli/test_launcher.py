import configparser
import os
import re
import shlex
import signal
import subprocess
import sys

import pytest

from wilddie.cli import main
from wilddie.web.launcher import launcher_for

AWKWARD = ["/opt/my python/python", "-m", "wilddie", "serve", "/home/Zoë/50% $off `x`.wilddie"]


def command_in(desktop_file):
    """The file's own escapes come off first, and then those of the command line."""
    entry = configparser.ConfigParser(interpolation=None)
    entry.read_string(desktop_file)
    return shlex.split(entry["Desktop Entry"]["Exec"].replace("\\\\", "\\").replace("\\$", "$"))


def test_each_system_gets_its_own_quoting():
    suffix, content = launcher_for("linux", AWKWARD)
    assert suffix == ".desktop"
    assert r'"serve" "/home/Zoë/50%% \\$off \\`x\\`.wilddie"' + "\n" in content
    suffix, content = launcher_for("darwin", AWKWARD)
    assert (suffix, shlex.split(content.splitlines()[-1])) == (".command", ["exec", *AWKWARD])
    suffix, content = launcher_for("win32", [r"C:\My Python\python.exe", r"D:\50%.wilddie"])
    assert suffix == ".cmd"
    assert content.endswith('"C:\\My Python\\python.exe" "D:\\50%%.wilddie" || pause\r\n')


@pytest.mark.skipif(sys.platform != "linux", reason="runs a .desktop file's command")
@pytest.mark.parametrize(("program", "unread"), [("true", "a key\n"), ("false", "")])
def test_the_window_waits_for_a_key_only_after_a_refusal(program, unread):
    line = shlex.join(command_in(launcher_for("linux", [program])[1]))
    ran = subprocess.run(
        ["sh", "-c", f"{line}; cat"], input=b"a key\n", capture_output=True, check=True
    )
    assert ran.stdout.decode() == unread


def test_a_missing_folder_is_named(tmp_path, capsys):
    assert main(["launcher", str(tmp_path / "Desktop")]) == 2
    assert "no such folder" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="reads a .desktop file")
def test_a_second_click_goes_to_the_open_table_and_closing_the_window_stops_it(tmp_path):
    assert main(["launcher", str(tmp_path)]) == 0
    command = [*command_in((tmp_path / "wilddie.desktop").read_text()), "--port", "0"]
    opened = tmp_path / "opened"
    env = {**os.environ, "XDG_DATA_HOME": str(tmp_path), "PYTHONUNBUFFERED": "1"}
    env = {name: value for name, value in env.items() if not name.startswith("PYTEST")}

    def heed_hangups():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    with subprocess.Popen(
        command,
        env={**env, "BROWSER": "true"},
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=heed_hangups,
        start_new_session=True,
    ) as table:
        try:
            link = re.search(r"http\S+", table.stdout.readline())[0]
            browser = f"sh -c 'echo \"$0\" >{opened}' %s"
            subprocess.run(command, env={**env, "BROWSER": browser}, check=True, timeout=60)
            assert opened.read_text().strip() == link
        finally:
            os.killpg(table.pid, signal.SIGHUP)  # as a window does when it is closed
        table.communicate(timeout=30)
    assert not list(tmp_path.glob("wilddie/*-wal"))
