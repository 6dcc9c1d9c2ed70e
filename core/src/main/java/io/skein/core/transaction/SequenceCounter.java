package io.skein.core.transaction;

import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import java.util.Map;

/** The position of a sequence. No rollback takes it back. */
final class SequenceCounter {
    private long last;
    private boolean called;

    SequenceCounter(long first) {
        this.last = first;
    }

    synchronized long next(SequenceDefinition sequence) {
        if (called) {
            boolean ascending = sequence.increment() > 0;
            long next = last + sequence.increment();
            if (next > last == ascending && next >= sequence.minimum() && next <= sequence.maximum()) {
                last = next;
            } else if (sequence.cycle()) {
                last = ascending ? sequence.minimum() : sequence.maximum();
            } else {
                throw SqlState.SEQUENCE_GENERATOR_LIMIT_EXCEEDED.error(
                        "nextval: reached %s value of sequence \"%s\" (%d)",
                        ascending ? "maximum" : "minimum",
                        sequence.name(),
                        ascending ? sequence.maximum() : sequence.minimum());
            }
        }
        called = true;
        return last;
    }

    synchronized long position() {
        return last;
    }

    synchronized Map.Entry<Long, Boolean> state() {
        return Map.entry(last, called);
    }

    synchronized void write(RecordWriter out) {
        out.number(last).flag(called);
    }

    /** Takes the position that comes next in a record, and returns this. */
    synchronized SequenceCounter read(RecordReader in) {
        last = in.number();
        called = in.flag();
        return this;
    }

    /** Makes this value the next one or, if it counts as taken, the last. */
    synchronized void set(SequenceDefinition sequence, long value, boolean taken) {
        if (value < sequence.minimum() || value > sequence.maximum()) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error(
                    "setval: value %d is out of bounds for sequence \"%s\" (%d..%d)",
                    value, sequence.name(), sequence.minimum(), sequence.maximum());
        }
        last = value;
        called = taken;
    }
}
