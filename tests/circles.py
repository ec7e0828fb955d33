"""circles.py NM OBJECT... fails if a layer's files use each other, directly or in a ring."""

import graphlib
import subprocess
import sys


def symbols(nm, which, objects):
    """Pairs of an object and a name."""
    listing = subprocess.check_output([nm, "-A", "-P", "-g", which, *objects], text=True)
    lines = (line.rpartition(": ") for line in listing.splitlines())
    return [(path, fields.split()[0]) for path, _, fields in lines]


def main(nm, *objects):
    owners = {name: path for path, name in symbols(nm, "--defined-only", objects)}
    needs = {path: set() for path in objects}
    for path, name in symbols(nm, "--undefined-only", objects):
        needs[path] |= {name} & owners.keys()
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
