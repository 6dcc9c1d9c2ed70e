package io.skein.core.function.json;

import io.skein.core.function.family.Row;
import io.skein.core.type.value.JsonReader;
import java.util.Arrays;

/** {@code @>}, on the texts of two {@code jsonb} values. As those are canonical, equal strings have equal bytes. */
final class JsonContainment {
    private final Row row;
    private final JsonReader whole = new JsonReader();
    private final JsonReader part = new JsonReader();

    JsonContainment(Row row) {
        this.row = row;
    }

    /** Whether the one argument contains the other. */
    boolean test(int outer, int inner) {
        whole.open(row.strings(outer), row.index());
        part.open(row.strings(inner), row.index());
        // Only at the top level does an array contain a bare scalar.
        boolean scalar = part.peek() != '[' && part.peek() != '{';
        return (whole.peek() == '[' && scalar) ? anyElementContains() : contains();
    }

    /** Compares the values that come next, and leaves both readers somewhere within them. */
    private boolean contains() {
        int first = part.peek();
        if (first == '{') {
            return whole.peek() == '{' && containsMembers();
        }
        return first == '[' ? whole.peek() == '[' && containsElements() : passesEqualScalars();
    }

    /** Both objects have their names in the same order, so the whole is passed just once. */
    private boolean containsMembers() {
        boolean wholeHasMore = whole.enter();
        for (boolean more = part.enter(); more; more = part.nextItem('}')) {
            int name = part.position();
            while (wholeHasMore && !passesEqualScalars()) {
                part.seek(name);
                skip(whole, whole.position() + 1);
                wholeHasMore = whole.nextItem('}');
            }
            if (!wholeHasMore) {
                return false;
            }
            int held = whole.position() + 1;
            int sought = part.position() + 1;
            whole.seek(held);
            part.seek(sought);
            if (!contains()) {
                return false;
            }
            skip(whole, held);
            skip(part, sought);
            wholeHasMore = whole.nextItem('}');
        }
        return true;
    }

    private boolean containsElements() {
        int array = whole.position();
        for (boolean more = part.enter(); more; more = part.nextItem(']')) {
            int sought = part.position();
            whole.seek(array);
            if (!anyElementContains()) {
                return false;
            }
            skip(part, sought);
        }
        return true;
    }

    private boolean anyElementContains() {
        int sought = part.position();
        for (boolean more = whole.enter(); more; more = whole.nextItem(']')) {
            int element = whole.position();
            part.seek(sought);
            if (contains()) {
                return true;
            }
            skip(whole, element);
        }
        return false;
    }

    /** Passes the next value or name in both readers. That of the part must be no container. */
    private boolean passesEqualScalars() {
        int heldKind = whole.peek();
        boolean number = isNumber(part.peek()) && isNumber(heldKind);
        int held = whole.position();
        int sought = part.position();
        skip(whole, held);
        skip(part, sought);
        int heldEnd = number ? significantEnd(whole, held) : whole.position();
        int soughtEnd = number ? significantEnd(part, sought) : part.position();
        return heldEnd - held == soughtEnd - sought
                && Arrays.equals(whole.data(), held, heldEnd, part.data(), sought, soughtEnd);
    }

    private static boolean isNumber(int first) {
        return first == '-' || (first >= '0' && first <= '9');
    }

    /** The end of the number that was just passed, without the zeros that end its fraction. */
    private static int significantEnd(JsonReader reader, int start) {
        byte[] text = reader.data();
        int point = start;
        int end = reader.position();
        while (point < end && text[point] != '.') {
            point++;
        }
        while (end > point && (text[end - 1] == '0' || text[end - 1] == '.')) {
            end--;
        }
        return end;
    }

    private void skip(JsonReader reader, int start) {
        reader.seek(start);
        reader.skipWellFormedValue();
        row.spend(reader.position() - start);
    }
}
