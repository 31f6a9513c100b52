"""libseedbed.a can be linked into any game: it asks little of libc, and keeps to its own names."""

import re
import subprocess

import pytest

from harness import BUILD

pytestmark = pytest.mark.plain_build

# No I/O, clock, environment or exit, and of libm only what every processor rounds alike. The printf
# pair is given only strings and integers, which no locale changes.
ALLOWED = set("""
    malloc free qsort snprintf vsnprintf
    memchr memcmp bcmp memcpy memmove memset strchr strcmp strlen strspn
    sqrt sqrtf floor floorf fabs fabsf""".split())
# What compilers add: position independence, stack guards, and the choice of a vector path.
FROM_THE_COMPILER = {"_GLOBAL_OFFSET_TABLE_", "__stack_chk_fail", "__stack_chk_guard",
                     "__cpu_indicator_init", "__cpu_model"}
# A build that is tested has its asserts on.
FROM_ASSERTS = {"__assert_fail"}


def inspect(*command):
    return subprocess.check_output([*command, BUILD / "libseedbed.a"], text=True)


def symbols(*flags):
    lines = inspect("nm", "--portability", *flags).splitlines()
    return {line.split()[0] for line in lines if line and not line.endswith(":")}


def test_it_needs_only_pure_functions_and_memory():
    needed = symbols("--undefined-only") - symbols("--defined-only", "--extern-only")
    unfortified = {re.sub(r"^__(\w+)_chk$", r"\1", name) for name in needed}
    assert "malloc" in needed
    assert unfortified - ALLOWED - FROM_THE_COMPILER - FROM_ASSERTS == set()


def test_all_that_it_exports_starts_with_sb():
    exported = symbols("--defined-only", "--extern-only")
    assert "sb_generators" in exported
    assert {name for name in exported if not name.startswith("sb_")} == set()


def test_it_has_no_writable_global():
    """Constants that hold addresses lie in .data.rel.ro, which the loader makes read-only."""
    objects = [line.split("|") for line in inspect("nm", "--format=sysv").splitlines()
               if re.search(r"\| *(OBJECT|TLS|COMMON)\|", line)]
    assert len(objects) > 10
    assert [name.strip() for name, *_, section in objects
            if not section.startswith((".rodata", ".data.rel.ro"))] == []
