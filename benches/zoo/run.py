"""Hunts every program of one part of the zoo, and sums up what was caught and how soon."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

ZOO = Path(__file__).resolve().parent
BASES = ZOO / "bases"
FILES = {
    "right": "bases/*/*",
    "learners": "learners/*/*",
    "catalogue": "catalogue/*/wrong*",
    "catalogue-right": "catalogue/*/right*",
}

Program = tuple[str, Path, str]
"""Its name, a path whose folder names its puzzle, and its source text."""


def mutants(part: str) -> list[Program]:
    programs = []
    for mutant in tomllib.loads((ZOO / f"{part}.toml").read_text())["mutant"]:
        base = BASES / mutant["base"]
        text = base.read_text()
        for old, new in mutant["edits"]:
            if text.count(old) != 1:
                sys.exit(f"{mutant['name']}: {old!r} must occur once in {base}")
            text = text.replace(old, new)
        programs.append((mutant["name"], base, text))
    return programs


def files(part: str) -> list[Program]:
    paths = sorted(ZOO.glob(FILES[part]))
    return [(f"{p.parent.name}/{p.name}", p, p.read_text()) for p in paths]


def hunt(binary: Path, program: Program, flags: list[str]) -> Any:
    _, base, text = program
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, base.name)
        source.write_text(text)
        command = [str(binary), "hunt", base.parent.name, str(source), "--json", *flags]
        done = subprocess.run(
            command, capture_output=True, text=True, cwd=folder, check=False
        )
    if done.returncode > 1:
        sys.exit(done.stderr)
    return json.loads(done.stdout)["programs"][0]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other flags go to `gridiff hunt`."
    )
    parser.add_argument("binary", type=Path)
    parser.add_argument("part", choices=["tuning", "held-out", "late", *FILES])
    parser.add_argument("--only", default="", help="names that contain this")
    args, flags = parser.parse_known_args()
    right = args.part.endswith("right")
    everything = files(args.part) if args.part in FILES else mutants(args.part)
    programs = [program for program in everything if args.only in program[0]]
    logic, named = 0, 0
    runs = []
    for program in programs:
        found = hunt(args.binary.resolve(), program, flags)
        case = found["counterexample"]
        cells = f"{case['cells']} cells" if case else ""
        like = found["resembles"] and f"resembles {found['resembles']}"
        name = found["diagnosis"] or like or ""
        print(
            f"{program[0]:62} {found['verdict']:13} run {found['runs']:<6}",
            f"{found['seconds']:5.1f} s {cells:>13} {name}",
            flush=True,
        )
        # A wrong program's first line says what kind of bug it has.
        if "logic:" in program[2].partition("\n")[0]:
            logic, named = logic + 1, named + bool(name)
        if case:
            runs.append(found["runs_to_first_failure"])
    print(f"{len(runs)} of {len(programs)} failed")
    if logic:
        print(f"{named} of {logic} logic bugs named or resembled")
    if runs:
        print(
            f"runs to the first failure: median {statistics.median(runs)}, most {max(runs)}"
        )
    return int(len(runs) != (0 if right else len(programs)))


if __name__ == "__main__":
    sys.exit(main())
