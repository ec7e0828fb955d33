"""circles.py NM OBJECT... fails if a layer's files use each other, directly or in a ring."""

import graphlib
import subprocess
import sys


def symbols(nm, path, which):
    listing = subprocess.check_output([nm, "--extern-only", which, path], text=True)
    return {line.split()[-1] for line in listing.splitlines()}


def main(nm, *objects):
    owners = {name: path for path in objects for name in symbols(nm, path, "--defined-only")}
    needs = {path: symbols(nm, path, "--undefined-only") & owners.keys() for path in objects}
    assert any(needs.values()), "no file uses another, so nm cannot have read them"
    uses = {path: {owners[name] for name in names} for path, names in needs.items()}
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        ring = error.args[1]
        for used, user in zip(ring, ring[1:]):
            names = sorted(name for name in needs[user] if owners[name] == used)
            print(f"{user} uses {used}: {', '.join(names)}")
        sys.exit("these files form a circle")


if __name__ == "__main__":
    main(*sys.argv[1:])
