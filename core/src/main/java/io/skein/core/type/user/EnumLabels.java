package io.skein.core.type.user;

import io.skein.core.error.SqlState;
import io.skein.core.vector.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The labels of an enum, in their order. A value is stored as its label's key, and keys ascend with the labels, so
 * comparisons, sorts and indexes treat an enum as an integer. Keys start far apart, which leaves room for later labels.
 */
public final class EnumLabels {
    private static final int MAX_LABEL_BYTES = 63;

    /** With this distance, the keys of up to 256 labels are stored in four bytes. */
    private static final long SPACING = 1L << 24;

    private static final AtomicLong VERSIONS = new AtomicLong();

    private final long version = VERSIONS.incrementAndGet();
    private final List<Label> labels;
    private final long[] keys;
    private final Label[] byText;

    /**
     * One label.
     *
     * @param arrival 0 for the labels that the type was created with, 1 for the first that was added later, and so on
     * @param uncommitted whether the transaction that added it may still roll back, and so must not store it
     */
    public record Label(Bytes text, long key, int arrival, boolean uncommitted) {}

    public EnumLabels(List<Label> labels) {
        this.labels = List.copyOf(labels);
        this.keys = labels.stream().mapToLong(Label::key).toArray();
        this.byText = labels.stream().sorted(Comparator.comparing(Label::text)).toArray(Label[]::new);
    }

    /** The labels of a new enum. */
    public static EnumLabels of(List<String> texts) {
        Set<String> seen = new HashSet<>();
        List<Label> labels = new ArrayList<>();
        for (String text : texts) {
            if (!seen.add(text)) {
                throw SqlState.UNIQUE_VIOLATION.error("enum label \"%s\" is given more than once", text);
            }
            labels.add(new Label(checked(text), labels.size() * SPACING, 0, false));
        }
        return new EnumLabels(labels);
    }

    /** No other instance has the same, so it can stand for all the labels in a cache's key. */
    long version() {
        return version;
    }

    public List<Label> all() {
        return labels;
    }

    /** The place of the label with this text, or -1. */
    public int placeOf(String text) {
        Bytes bytes = Bytes.utf8(text);
        Label label = find(bytes.array(), 0, bytes.length());
        return label == null ? -1 : placeOf(label.key);
    }

    /** The place of the label with this key, or a negative number. */
    public int placeOf(long key) {
        return Arrays.binarySearch(keys, key);
    }

    public @Nullable Label find(byte[] data, int start, int length) {
        int low = 0;
        int high = byText.length - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            Bytes text = byText[middle].text;
            int order = Arrays.compareUnsigned(text.array(), 0, text.length(), data, start, start + length);
            if (order == 0) {
                return byText[middle];
            }
            if (order < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return null;
    }

    /** Whether a key is free for a new label at this place. If none is, the labels must be {@link #respaced} first. */
    public boolean hasRoomAt(int place) {
        return place == 0 || place == keys.length || keys[place] - keys[place - 1] > 1;
    }

    public EnumLabels with(int place, String text, boolean uncommitted) {
        int arrival = labels.stream().mapToInt(Label::arrival).max().orElse(0) + 1;
        List<Label> more = new ArrayList<>(labels);
        more.add(place, new Label(checked(text), keyFor(place, arrival), arrival, uncommitted));
        return new EnumLabels(more);
    }

    public EnumLabels renamed(int place, String text) {
        Label old = labels.get(place);
        List<Label> changed = new ArrayList<>(labels);
        changed.set(place, new Label(checked(text), old.key, old.arrival, old.uncommitted));
        return new EnumLabels(changed);
    }

    /** The same labels with their keys far apart again. Whatever has stored the old keys must be rewritten. */
    public EnumLabels respaced() {
        List<Label> spaced = new ArrayList<>();
        labels.forEach(old -> spaced.add(new Label(old.text, spaced.size() * SPACING, old.arrival, old.uncommitted)));
        return new EnumLabels(spaced);
    }

    public EnumLabels committed() {
        return new EnumLabels(labels.stream()
                .map(old -> new Label(old.text, old.key, old.arrival, false))
                .toList());
    }

    /**
     * Halving the gap would use it up after 24 labels. But labels often come in a run, each next to the one before it, and
     * so the longer a run has lasted, the less of the gap its next label takes. A gap then lasts for a run of thousands.
     */
    private long keyFor(int place, int arrival) {
        if (place == keys.length) {
            return place == 0 ? 0 : keys[place - 1] + SPACING;
        }
        if (place == 0) {
            return keys[0] - SPACING;
        }
        long gap = keys[place] - keys[place - 1];
        int ascending = runLength(place - 1, -1, arrival);
        int descending = runLength(place, 1, arrival);
        long step = Math.max(1, gap / (1 + Math.max(1, ascending + descending)));
        return ascending > 0 ? keys[place - 1] + step : keys[place] - step;
    }

    /** Counts the labels from a place on, in one direction, that are the newest, the second newest and so on. */
    private int runLength(int place, int direction, int arrival) {
        int length = 0;
        for (int at = place;
                at >= 0 && at < keys.length && length < arrival - 1 && labels.get(at).arrival == arrival - 1 - length;
                at += direction) {
            length++;
        }
        return length;
    }

    private static Bytes checked(String text) {
        Bytes bytes = Bytes.utf8(text);
        if (bytes.length() > MAX_LABEL_BYTES) {
            throw SqlState.INVALID_NAME.error(
                    "invalid enum label \"%s\": labels must be %d bytes or less", text, MAX_LABEL_BYTES);
        }
        return bytes;
    }
}
