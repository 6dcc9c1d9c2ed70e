package io.skein.core.storage.table;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A map from numbers, for the few indexes or row groups that a transaction touches, which costs nothing while it is empty.
 * One thread writes at a time; readers take no lock.
 */
final class SmallMap<V> {
    private static final Slot<?>[] NONE = {};

    private volatile Slot<V>[] slots = none();

    /** A key with its value. */
    record Slot<V>(long key, V value) {}

    @Nullable
    V get(long key) {
        Slot<V>[] current = slots;
        int place = placeOf(current, key);
        return place < current.length && current[place].key == key ? current[place].value : null;
    }

    /** Adds a key that is absent, and returns the value. */
    V add(long key, V value) {
        Slot<V>[] current = slots;
        int place = placeOf(current, key);
        Slot<V>[] more = Arrays.copyOf(current, current.length + 1);
        System.arraycopy(current, place, more, place + 1, current.length - place);
        more[place] = new Slot<>(key, value);
        slots = more;
        return value;
    }

    /** Adds a key or replaces its value. */
    void put(long key, V value) {
        if (get(key) == null) {
            add(key, value);
        } else {
            Slot<V>[] changed = slots.clone();
            changed[placeOf(changed, key)] = new Slot<>(key, value);
            slots = changed;
        }
    }

    void remove(long key) {
        slots = Stream.of(slots).filter(slot -> slot.key != key).toList().toArray(none());
    }

    void forEach(Consumer<V> action) {
        for (Slot<V> slot : slots) {
            action.accept(slot.value);
        }
    }

    /** In the order of their keys, and to be read only. */
    Slot<V>[] slots() {
        return slots;
    }

    private static int placeOf(Slot<?>[] slots, long key) {
        int low = 0;
        int high = slots.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (slots[middle].key < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    @SuppressWarnings("unchecked") // It has no elements.
    private static <V> Slot<V>[] none() {
        return (Slot<V>[]) NONE;
    }
}
