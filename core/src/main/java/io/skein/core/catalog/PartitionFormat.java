package io.skein.core.catalog;

import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import io.skein.core.vector.Bytes;

/** The parts of a table's definition that concern partitions, as {@link CatalogFormat} stores them. */
final class PartitionFormat {
    private enum Kind {
        RANGE,
        VALUES,
        HASH,
        DEFAULT
    }

    private PartitionFormat() {}

    static void writeKey(PartitionKey key, RecordWriter out) {
        out.constant(key.strategy()).list(key.columns(), id -> out.number(id));
    }

    static PartitionKey readKey(RecordReader in) {
        return new PartitionKey(in.constant(PartitionKey.Strategy.class), in.list(in::integer));
    }

    static void writePlace(PartitionOf place, RecordWriter out) {
        out.number(place.parentId());
        if (place.bound() instanceof PartitionBound.Range range) {
            out.constant(Kind.RANGE);
            write(range.from(), out);
            write(range.to(), out);
        } else if (place.bound() instanceof PartitionBound.Values list) {
            out.constant(Kind.VALUES).list(list.values(), value -> write(value, out));
        } else if (place.bound() instanceof PartitionBound.Hash hash) {
            out.constant(Kind.HASH).number(hash.modulus()).number(hash.remainder());
        } else {
            out.constant(Kind.DEFAULT);
        }
        out.optional(place.text(), out::text);
    }

    static PartitionOf readPlace(RecordReader in) {
        return new PartitionOf(
                in.number(),
                switch (in.constant(Kind.class)) {
                    case RANGE -> new PartitionBound.Range(Bytes.wrap(in.bytes()), Bytes.wrap(in.bytes()));
                    case VALUES -> new PartitionBound.Values(in.list(() -> Bytes.wrap(in.bytes())));
                    case HASH -> new PartitionBound.Hash(in.integer(), in.integer());
                    case DEFAULT -> new PartitionBound.Default();
                },
                in.version() < 2 ? null : in.optional(in::text));
    }

    private static void write(Bytes key, RecordWriter out) {
        out.bytes(key.array(), key.length());
    }
}
