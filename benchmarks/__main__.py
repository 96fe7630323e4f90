"""Runs the benchmarks that are named, or all, and prints a Markdown table."""

import importlib
import os
import pkgutil
import sys

import benchmarks

PREFIX = "bench_"
VERDICTS = {True: "met", False: "missed", None: ""}


def main(asked: list[str]) -> None:
    modules = pkgutil.iter_modules(benchmarks.__path__)
    known = [
        m.name[len(PREFIX) :] for m in modules if m.name.startswith(PREFIX)
    ]
    if unknown := set(asked) - set(known):
        sys.exit(
            f"No benchmark {min(unknown)}. Choose from {', '.join(known)}."
        )
    # Without cached bytecode, a launch would mostly time the compiler.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print("| Work | Parlour | Peer | Target | |\n|---|---|---|---|---|")
    for name in asked or known:
        for f in importlib.import_module(f"benchmarks.{PREFIX}{name}").run():
            cells = [f.work, f.ours, f.peer, f.target, VERDICTS[f.met]]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
