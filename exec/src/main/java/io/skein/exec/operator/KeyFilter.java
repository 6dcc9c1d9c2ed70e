package io.skein.exec.operator;

import io.skein.core.memory.Block;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A quick test, made from a join's build side, that most keys without a match fail. NULLs have no match. */
public interface KeyFilter {
    /** No key is less. Keys have the layout {@code LONG}. */
    long least();

    /** No key is greater. */
    long greatest();

    /** All the keys as datums, if they are listed. Only such a filter may be of a layout other than {@code LONG}. */
    default @Nullable List<Object> fewKeys() {
        return null;
    }

    /** If it is a bitmap: a ring of bits, in which that of a key is its distance from the least. */
    default @Nullable Block bitmap() {
        return null;
    }

    /** Writes {@code rows[i]} to {@code kept}, which may be the same array, if {@code keys[i]} passes. Returns how many. */
    int select(long[] keys, int[] rows, int count, int[] kept);
}
