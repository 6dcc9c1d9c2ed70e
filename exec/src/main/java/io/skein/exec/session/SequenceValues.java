package io.skein.exec.session;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.error.SqlState;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The values that a session last took from sequences, for {@code currval} and {@code lastval}. */
final class SequenceValues {
    private final Map<Long, Long> bySequence = new ConcurrentHashMap<>();
    private long lastAdvanced;

    void advanced(SequenceDefinition sequence, long value) {
        set(sequence, value);
        lastAdvanced = sequence.id();
    }

    void set(SequenceDefinition sequence, long value) {
        bySequence.put(sequence.id(), value);
    }

    long current(SequenceDefinition sequence) {
        return known(sequence.id(), "currval of sequence \"" + sequence.name() + "\"");
    }

    /** There is none once its sequence has been dropped. */
    long last(Catalog catalog) {
        return known(catalog.find(lastAdvanced).isPresent() ? lastAdvanced : 0, "lastval");
    }

    private long known(long sequence, String wanted) {
        Long value = bySequence.get(sequence);
        if (value == null) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error("%s is not yet defined in this session", wanted);
        }
        return value;
    }
}
