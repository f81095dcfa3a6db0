"""The commands that need no terminal, with Chinese names and backslashes."""

from __future__ import annotations

import json
import shutil

from wine import MAZE, WineCase

ANSWER = "2\nFILL(2)\nPOUR(2,1)\n"


class Commands(WineCase):
    def test_each_shell_can_pipe_in_a_puzzle(self) -> None:
        line = "echo 3 5 2 | wine potmaze.exe solve pots"
        self.assertEqual(self.command("pwsh", "-NoProfile", "-Command", line), ANSWER)
        self.save("try.bat", "@echo 3 5 2 | potmaze solve pots\r\n")
        self.assertEqual(self.command("wine", "cmd", "/c", "try.bat"), ANSWER)

    def test_a_maze_is_solved_traced_and_checked(self) -> None:
        solved = json.loads(self.potmaze("solve maze --algo bfs --json", MAZE))
        self.assertEqual((solved["moves"], solved["path"][-1]), (5, [2, 3]))
        self.potmaze(r"trace maze -o 步骤.jsonl", MAZE)
        self.assertIn('"found"', self.read("步骤.jsonl"))
        # This is how PowerShell 5.1 saves what > redirects.
        self.save(r"输出\答案.txt", self.potmaze("solve maze", MAZE).replace("\n", "\r\n").encode("utf-16"))
        self.potmaze(r"check maze --answer 输出\答案.txt -o 输出\结果.txt", MAZE)
        self.assertIn("Accepted", self.read(r"输出\结果.txt"))

    def test_what_is_saved_is_what_is_printed_and_replaces_nothing_unasked(self) -> None:
        for words in ("code pots --code c --lang zh", "generate --size 7x9 --seed 7"):
            self.save(r"新\文件.c", "mine")
            self.assertIn("exists already", self.potmaze(rf"{words} -o 新\文件.c", status=2))
            self.assertEqual(self.read(r"新\文件.c"), "mine")
            self.potmaze(rf"{words} -o 新\文件.c --force")
            self.assertEqual(self.read(r"新\文件.c"), self.potmaze(words))
            self.assertEqual(len(list(self.path("新").iterdir())), 1)

    def test_each_kind_of_picture_is_exported(self) -> None:
        starts = {"png": b"\x89PNG", "gif": b"GIF89a", "svg": b"<svg", "html": b"<!doctype html"}
        for kind, start in starts.items():
            name = rf"第 3 周\图.{kind}"
            self.potmaze("export maze --size 80x24 --frames 2", MAZE, "-o", name)
            self.assertIn(start.lower(), self.path(name).read_bytes()[:200].lower())

    def test_a_set_is_made_and_marked(self) -> None:
        self.save("名单.csv", "学号,姓名\r\n2401,张三\r\n2402,李四\r\n".encode("gbk"))
        self.potmaze(r"exercises pots --roster .\名单.csv --seed 7 -o .\练习")
        self.save(r"收到\2401张三\输出.txt", self.potmaze(r"solve pots 练习\01.txt"))
        self.potmaze(r"check pots 练习\ --answer 收到\ -o 成绩.csv", status=1)
        heading, first, second = self.read("成绩.csv").splitlines()
        self.assertTrue(heading.startswith("\ufefffile,verdict"), heading)
        self.assertRegex(first, "accepted.*张三")
        self.assertRegex(second, "missing.*李四")

    def test_a_lesson_finds_its_maze_or_blames_the_backslash(self) -> None:
        lesson = "version = 1\r\n[[scene]]\r\ntitle = '迷宫'\r\nargs = {}\r\n"
        self.save(r"课\图\test.txt", "S.\n.E\n")
        self.save(r"课\好.toml", lesson.format(r"'maze 图\test.txt'"))
        self.save(r"课\坏.toml", lesson.format(r'"maze 图\test.txt"'))
        self.potmaze(r"export lesson 课\好.toml -o 课.html --frames 2")
        self.assertIn("is a tab", self.potmaze(r"export lesson 课\坏.toml -o 坏.html", status=2))

    def test_a_name_that_is_no_file_gets_its_own_error(self) -> None:
        self.assertIn("this is a folder", self.potmaze("solve maze", "第 3 周", status=2))
        self.assertIn("no such file", self.potmaze(r"solve maze 没有\*.txt", status=2))


class Programs(WineCase):
    def build(self, source: str, program: str) -> None:
        """As old Dev-C++ does, it takes C for C++98."""
        self.save("main.cpp", source)
        flags = ["-std=c++98", "-pedantic", "-Wall", "-Werror", "-static"]
        self.command("x86_64-w64-mingw32-g++", *flags, "main.cpp", "-o", str(self.path(program)))

    def test_a_program_passes_until_it_fails_and_the_replay_repeats_that(self) -> None:
        # It is right for pots of up to 2 litres, and refuses larger ones.
        source = self.potmaze("code pots --code c").replace("#define MAX 1000", "#define MAX 2")
        self.build(source, "倒水.exe")
        shutil.copy(self.path("倒水.exe"), self.path(r"第 3 周\a.exe"))
        for command, shown in (("倒水", r".\倒水"), (r"第 3 周\a.exe", r"& '第 3 周\a.exe'")):
            said, replay = self.potmaze("check pots --run", command, status=1).split("again: ")
            self.assertIn("exit code: 2; give A B C, with A and B from 1 to 2)", said)
            self.assertEqual(replay, f"echo '1 3 1' | {shown}\n")
        line = replay.strip().replace("& ", "& wine ") + " 2>&1"
        self.assertIn("from 1 to 2", self.command("pwsh", "-NoProfile", "-Command", line, status=1))

    def test_the_command_prompt_gets_a_command_of_its_own(self) -> None:
        self.save(r"hw\pots.py", "print('impossible')\n")
        self.save("try.bat", '@potmaze check pots --run "python hw\\pots.py"\r\n')
        said = self.command("wine", "cmd", "/c", "try.bat", status=1)
        self.assertIn(r"again: echo 1 1 1 | python hw\pots.py", said)

    def test_the_printed_python_reads_three_lines_and_recurses_deeply(self) -> None:
        self.potmaze("code pots --code python --algo dfs --recursive -o 递归.py")
        printed = self.command("wine", "python", "递归.py", given="9999\r\n10000\r\n5000\r\n")
        self.assertEqual(printed, self.potmaze("solve pots 9999 10000 5000 --algo dfs"))
        self.assertGreater(int(printed.split()[0]), 10_000)

    def test_a_python_program_is_followed_and_one_in_c_is_refused(self) -> None:
        right = self.potmaze("code maze --code python --algo bfs", MAZE)
        self.save(r"作业\搜索.py", right)
        self.assertIn("Accepted", self.potmaze(r"check maze --program 作业\搜索.py", MAZE))
        self.save(r"作业\搜索.py", right.replace("popleft()", "pop()"))
        said = self.potmaze(r"check maze --algo bfs --json --program 作业\搜索.py", MAZE, status=1)
        self.assertEqual(json.loads(said)["cause"], "wrong-end")
        self.potmaze("code pots --code c -o 倒水.c")
        self.assertIn("--log", self.potmaze("check pots 3 5 4 --program 倒水.c", status=2))
