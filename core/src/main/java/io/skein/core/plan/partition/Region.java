package io.skein.core.plan.partition;

import io.skein.core.catalog.BoundMap;
import io.skein.core.catalog.PartitionKey;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.Partitions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The keys of some columns that a row may have: a union of boxes, each of which has a set of values for each column. */
final class Region {
    /** Beyond this many combinations, a region is taken to be larger than it is. */
    private static final int MOST_COMBINATIONS = 4096;

    private final int width;
    private final List<KeySet[]> boxes;

    private Region(int width, List<KeySet[]> boxes) {
        this.width = width;
        this.boxes = boxes;
    }

    static Region all(int width) {
        return of(width, 0, KeySet.ALL);
    }

    /** The keys that have one of these values in a column. */
    static Region of(int width, int column, KeySet values) {
        KeySet[] box = new KeySet[width];
        Arrays.fill(box, KeySet.ALL);
        box[column] = values;
        return new Region(width, values.size() == 0 ? List.of() : Collections.singletonList(box));
    }

    static Region union(int width, List<Region> regions) {
        List<KeySet[]> boxes = new ArrayList<>();
        regions.forEach(region -> boxes.addAll(region.boxes));
        Region union = new Region(width, boxes);
        return width == 1 ? union.hull() : union;
    }

    Region intersect(Region other) {
        if ((long) boxes.size() * other.boxes.size() > MOST_COMBINATIONS
                && Math.min(boxes.size(), other.boxes.size()) > 1) {
            return intersect(other.hull());
        }
        List<KeySet[]> common = new ArrayList<>();
        for (KeySet[] own : boxes) {
            for (KeySet[] others : other.boxes) {
                addOverlap(own, others, common);
            }
        }
        return new Region(width, common);
    }

    /** Where the partitions that may hold these keys are in a table's bounds. What no partition covers is the default's. */
    KeySet stretchesIn(PartitionTree table) {
        boolean hashed = table.strategy() == PartitionKey.Strategy.HASH;
        if (width == 1 && !hashed) {
            return boxes.isEmpty() ? KeySet.NONE : boxes.get(0)[0];
        }
        List<KeySet> stretches = new ArrayList<>();
        for (KeySet[] box : boxes) {
            if (!hashed) {
                addRanges(box, 0, new byte[0], 1, stretches);
            } else if (isFewPoints(box)) {
                addHashed(box, 0, new byte[0], table.partitions(), stretches);
            } else {
                return KeySet.ALL;
            }
        }
        return KeySet.union(stretches);
    }

    /** The one box around all. */
    private Region hull() {
        if (boxes.size() < 2) {
            return this;
        }
        KeySet[] hull = new KeySet[width];
        Arrays.setAll(
                hull,
                column -> KeySet.union(boxes.stream().map(box -> box[column]).toList()));
        return new Region(width, Collections.singletonList(hull));
    }

    private void addOverlap(KeySet[] first, KeySet[] second, List<KeySet[]> overlaps) {
        KeySet[] overlap = new KeySet[width];
        for (int column = 0; column < width; column++) {
            overlap[column] = first[column].intersect(second[column]);
            if (overlap[column].size() == 0) {
                return;
            }
        }
        overlaps.add(overlap);
    }

    /** A column narrows the keys only after single values of those before it. No range holds a key with a NULL. */
    private void addRanges(KeySet[] box, int column, byte[] prefix, long prefixes, List<KeySet> stretches) {
        if (column == 0 && Arrays.stream(box).anyMatch(KeySet::hasNull)) {
            stretches.add(KeySet.NULL);
        }
        KeySet values = box[column].intersect(KeySet.NOT_NULL);
        long combinations = prefixes * values.size();
        boolean goesOn = column + 1 < width && combinations * (box[column + 1].size() - 1) <= MOST_COMBINATIONS;
        for (int stretch = 0; stretch < values.size(); stretch++) {
            byte[] from = concat(prefix, values.from(stretch));
            if (goesOn && values.isPoint(stretch)) {
                addRanges(box, column + 1, from, combinations, stretches);
            } else {
                stretches.add(KeySet.of(from, concat(prefix, values.to(stretch))));
            }
        }
    }

    private static boolean isFewPoints(KeySet[] box) {
        double combinations = 1;
        for (KeySet values : box) {
            combinations *= values.size();
            for (int stretch = 0; stretch < values.size(); stretch++) {
                if (!values.isPoint(stretch)) {
                    return false;
                }
            }
        }
        return combinations <= MOST_COMBINATIONS;
    }

    private void addHashed(KeySet[] box, int column, byte[] prefix, Partitions partitions, List<KeySet> stretches) {
        if (column == width) {
            BoundMap.Entry entry = new HashSearch().find(partitions, prefix, 0, prefix.length);
            if (entry != null) {
                stretches.add(KeySet.of(entry.from(), entry.to()));
            }
            return;
        }
        for (int stretch = 0; stretch < box[column].size(); stretch++) {
            addHashed(box, column + 1, concat(prefix, box[column].from(stretch)), partitions, stretches);
        }
    }

    private static byte[] concat(byte[] first, byte[] second) {
        byte[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }
}
