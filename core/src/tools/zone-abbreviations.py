#!/usr/bin/env python3
"""Prints history.txt of io.skein.core.value.zone from the time zone database in $TZDIR or the system's. Needs zdump."""
import calendar
import os
import subprocess

FOLDER = os.environ.get("TZDIR", "/usr/share/zoneinfo")


def seconds(clock):
    """Reads hh[mm[ss]] or hh[:mm[:ss]], with or without a sign."""
    digits = clock.lstrip("+-").replace(":", "").ljust(6, "0")
    size = 3600 * int(digits[:2]) + 60 * int(digits[2:4]) + int(digits[4:])
    return -size if clock.startswith("-") else size


def history(zone):
    """The changes at which an offset takes a new name, or a name a new offset."""
    dump = subprocess.run(["zdump", "-i", "-c", "1800,2040", zone], check=True, text=True, capture_output=True).stdout
    names, offsets, changes = {}, {}, []
    for line in dump.splitlines()[2:]:
        date, time, clock, name = (line.split("\t") + [""])[:4]
        offset, name = seconds(clock), name or clock
        if names.get(offset, clock if offset else "+00") != name or (name != clock and offsets.get(name) != offset):
            since = "" if date == "-" else f",{calendar.timegm((*map(int, date.split('-')), 0, 0, seconds(time) - offset))}"
            changes.append(f"{name},{offset}{since}")
        names[offset], offsets[name] = name, offset
    return " ".join(changes)


with open(f"{FOLDER}/tzdata.zi", encoding="ascii") as source:
    lines = [line.split() for line in source]
zones = {}
for zone in sorted(line[1] if line[0] == "Z" else line[2] for line in lines if line[0] in ("Z", "L")):
    zones.setdefault(history(zone), []).append(zone)
print(f"# Made by core/src/tools/zone-abbreviations.py from the public-domain time zone database, version {lines[0][2]}.")
print("# Each line has zones, a colon, and their abbreviations as NAME,SECONDS_AHEAD_OF_UTC,SINCE_EPOCH_SECOND.")
for changes, sharers in zones.items():
    if changes:
        print(f"{' '.join(sharers)}: {changes}")
