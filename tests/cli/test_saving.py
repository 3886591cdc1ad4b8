"""Output that can't be written fails with its cause, and leaves the old file as it was."""

import os
import subprocess

import harness
from cli import SAM, CliTest

FORMATS = ["text", "json", "pdf", "arpad"]
LONG = "Ana beat Ben\n" * 2000
OWN_MOUNTS = ["unshare", "--user", "--map-root-user", "--mount"]


class Saving(CliTest):
    def setUp(self):
        self.disk = self.folder / "disk"
        self.disk.mkdir()
        self.old = self.write("disk/old.arpad", "old")

    def assert_fails(self, cause, under=(), output="disk/old.arpad"):
        done = self.call("-", "-o", output, input=LONG, under=under, status=1)
        self.assertEqual(done.stderr.splitlines()[-1], f"{output}: {cause}.")
        self.assertEqual(os.listdir(self.disk), ["old.arpad"])
        self.assertEqual(self.old.read_text(), "old")
        return done

    def with_own_mounts(self, script):
        """What runs a call as the "$@" of a script, whose mounts nobody else sees."""
        trial = subprocess.run([*OWN_MOUNTS, "mount", "-t", "tmpfs", "none", self.disk],
                               capture_output=True)
        if trial.returncode != 0:
            self.skipTest("mounting is not allowed here")
        return [*OWN_MOUNTS, "sh", "-c", script, "sh"]

    def test_full_disk(self):
        small_disk = self.with_own_mounts("""
            mount -t tmpfs -o size=64k none disk && echo old >disk/old.arpad || exit 9
            "$@"; status=$?
            ls -A disk; cat disk/old.arpad; exit $status""")
        done = self.assert_fails("No space left on device", small_disk)
        self.assertEqual(done.stdout, "old.arpad\nold\n")

    def test_full_device(self):
        self.assert_fails("No space left on device", output="/dev/full")

    def test_limit_on_file_size(self):
        self.assert_fails("File too large", ["prlimit", "--fsize=70000"])

    def test_read_only_folder(self):
        self.disk.chmod(0o555)
        # Root is bound by permissions only without its capabilities.
        powerless = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"]
        for output in ["disk/old.arpad", "disk/new.arpad"]:
            self.assert_fails("Permission denied", powerless if os.geteuid() == 0 else (), output)

    def test_read_only_disk(self):
        self.assert_fails("Read-only file system",
                          self.with_own_mounts('mount --bind -o ro disk disk && exec "$@"'))

    def test_missing_folder(self):
        self.assert_fails("No such file or directory", output="gone/old.arpad")

    def test_where_a_file_cannot_be_unnamed(self):
        """As on a FAT stick. Without its descriptors in /proc, a process can't name one later."""
        named = self.with_own_mounts('mount -t tmpfs none /proc/$$/fd && exec "$@"')
        self.assert_fails("File too large", [*named, "prlimit", "--fsize=70000"])
        self.old.chmod(0o640)
        self.call("-", "-o", self.old, input=SAM, under=named)
        self.assertIn('"Sam"', self.old.read_text())
        self.assertEqual(self.old.stat().st_mode & 0o777, 0o640)
        self.assertEqual(os.listdir(self.disk), ["old.arpad"])

    def test_never_replaces_an_input(self):
        path = self.write("sam.txt", SAM)
        (self.folder / "soft.txt").symlink_to(path)
        os.link(path, self.folder / "hard.txt")
        for name in ["sam.txt", "./sam.txt", "soft.txt", "hard.txt"]:
            self.assertIn("input", self.call("sam.txt", "-o", name, status=2).stderr)
        self.call("-", "soft.txt", "-o", "sam.txt", input=SAM, status=2)
        with path.open("a") as stdout:
            self.call("sam.txt", "-o", "/dev/stdout", stdout=stdout, status=2)
        with path.open() as stdin:
            self.call("-", "-o", "sam.txt", stdin=stdin, status=2)
        self.assertEqual(path.read_text(), SAM)

    def test_standard_output_that_cannot_be_written(self):
        calls = [["--help"], ["--version"], *(["-", "--format", kind] for kind in FORMATS)]
        causes = {">/dev/full": "No space left on device", ">&-": "Bad file descriptor"}
        for redirection, cause in causes.items():
            for arguments in calls:
                with self.subTest(redirection=redirection, arguments=arguments):
                    done = self.call(*arguments, input="2027-01-02\n" + SAM, status=1,
                                     under=["sh", "-c", f'exec "$@" {redirection}', "sh"])
                    self.assertEqual(done.stderr, f"Standard output: {cause}.\n")


if __name__ == "__main__":
    harness.main()
