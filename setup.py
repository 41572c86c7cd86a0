"""Compiles the rules with mypyc, unless WILDDIE_COMPILE=0. The rest is in pyproject.toml."""

import ast
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError

COMPILE = os.environ.get("WILDDIE_COMPILE") != "0"
OPTIMISATION = os.environ.get("MYPYC_OPT_LEVEL", "3")
PACKAGE = Path("src/wilddie")
CORES = min(8, os.cpu_count() or 1)
FILES_AT_ONCE = 16  # more save reading the headers again; fewer save memory
# The search for misleading indentation can take gcc longer than all the rest, and a warning that
# is new in some compiler should not cost the build.
QUIET = ["-Wno-misleading-indentation", "-Wno-error", "-w"]
# Inlining across the batches, where the compiler can, makes the rules a twentieth faster.
WHOLE = ["-flto=auto"]
# Other libraries look into classes and functions, which compiled ones do not allow.
SAFE_IMPORTS = {*sys.stdlib_module_names, "mypy_extensions", "wilddie"}


def compilable(path):
    packages, names = set(), set()
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            packages.update(alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            packages.add(node.module.split(".")[0])
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.Attribute):
            names.add(node.attr)
    return path.name != "__init__.py" and packages <= SAFE_IMPORTS and "Protocol" not in names


def modules():
    """A game without tactics is never simulated, and is quick enough as it is."""
    folders = [PACKAGE / "dice", PACKAGE / "core"]
    for tactics in PACKAGE.glob("games/*/tactics"):
        folders += [tactics, tactics.with_name("rules")]
    paths = [path for folder in folders for path in folder.rglob("*.py")]
    return sorted(path.as_posix() for path in paths if compilable(path))


def try_compiler(flags=()):
    """Raises in a moment where there is none, rather than after mypyc has worked for a minute."""
    # Without Apple's tools, calling the compiler would open a window that offers to install them.
    if sys.platform == "darwin":
        subprocess.run(["xcode-select", "--print-path"], check=True, capture_output=True)
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "trial.c")
        source.write_text("#include <Python.h>\n")
        flagged = {"extra_compile_args": list(flags), "extra_link_args": list(flags)}
        trial = Distribution({"ext_modules": [Extension("trial", [str(source)], **flagged)]})
        command = trial.get_command_obj("build_ext")
        command.build_temp = command.build_lib = folder
        command.get_export_symbols = lambda extension: []
        trial.run_command("build_ext")


def whole_program_flags():
    if OPTIMISATION == "0":
        return []
    try:
        try_compiler(WHOLE)
    except CCompilerError:
        return []
    return WHOLE


def extensions():
    from mypyc.build import mypycify

    # The build's own environment lacks the package's dependencies. No compiled module imports
    # them, and strict mypy is run apart, so what mypy cannot see from here is no error.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    return mypycify(
        [*flags, *modules()],
        opt_level=OPTIMISATION,
        debug_level="0",
        multi_file=True,
        group_name="wilddie.compiled",
    )


class Build(build_ext):
    """Compiles the one library's many files in batches, on every core."""

    def build_extensions(self):
        self.parallel = CORES
        for extension in self.extensions:
            extension.include_dirs = [*extension.include_dirs, "build/wilddie"]  # mypyc omits it
            if self.compiler.compiler_type == "unix":
                extension.extra_compile_args = [*extension.extra_compile_args, *QUIET]
                if len(extension.sources) > FILES_AT_ONCE:
                    flags = whole_program_flags()
                    extension.extra_compile_args += flags
                    extension.extra_link_args = [*extension.extra_link_args, *flags]
                    self.compile_batches(extension)
        super().build_extensions()

    def compile_batches(self, extension):
        batches = []
        for first in range(0, len(extension.sources), FILES_AT_ONCE):
            sources = extension.sources[first : first + FILES_AT_ONCE]
            batch = Path("build", f"batch{first}.c")
            batch.write_text("".join(f'#include "../{each}"\n' for each in sources))
            batches.append(str(batch))

        def compiled(batch):
            return self.compiler.compile(
                [batch],
                self.build_temp,
                include_dirs=extension.include_dirs,
                extra_postargs=extension.extra_compile_args,
            )[0]

        with ThreadPoolExecutor(CORES) as pool:
            extension.extra_objects = list(pool.map(compiled, batches))
        extension.sources = []


class Wheel(bdist_wheel):
    """Editable installs do not run this command, so they stay pure and see every edit."""

    def run(self):
        self.discard_build()
        if COMPILE:
            self.compile()
        super().run()

    def compile(self):
        try:
            try_compiler()
            self.distribution.ext_modules = extensions()
            self.run_command("build_ext")
        except (Exception, SystemExit) as error:
            # The modules share one library, so a package with only some cannot be imported.
            self.distribution.ext_modules = []
            self.discard_build()
            reason = "mypyc's errors are above" if isinstance(error, SystemExit) else error
            print(f"wilddie: not compiled, using pure Python: {reason}", file=sys.stderr)
        else:
            self.root_is_pure = False

    def discard_build(self):
        """A compiled module left from an earlier build would be imported before its source."""
        shutil.rmtree(self.get_finalized_command("build").build_lib, ignore_errors=True)


setup(
    cmdclass={"bdist_wheel": Wheel, "build_ext": Build},
    setup_requires=["mypy>=2"] if COMPILE else [],
)
