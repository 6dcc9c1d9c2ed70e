package io.skein.core.type.value;

import io.skein.core.type.TextBuffer;
import java.util.Arrays;

/** Turns one JSON text after another into the text that its {@link JsonValue} would print, without building that tree. */
public final class JsonCanonicalizer {
    /** An object with more members than this is not sorted by insertion. */
    private static final int FEW_MEMBERS = 32;

    private final JsonReader reader = new JsonReader();
    private final TextBuffer out = new TextBuffer();

    /** The names of the members of all objects that are open, without escapes, one after another. */
    private final TextBuffer names = new TextBuffer();

    // For each of those members: where its name ends, and where its text starts in the output.
    private int[] nameEnds = new int[8];
    private int[] textStarts = new int[8];
    private int[] order = new int[8];
    private int members;

    /** Fails unless the text is one value. The buffer is the canonicalizer's own. */
    public TextBuffer convert(byte[] data, int start, int length) {
        reader.open(data, start, length);
        out.clear();
        names.clear();
        members = 0;
        copyValue();
        reader.expectEnd();
        return out;
    }

    /** Replaces the contents of a buffer. */
    public void rewrite(TextBuffer text) {
        convert(text.data(), 0, text.length());
        text.clear().append(out.data(), 0, out.length());
    }

    private void copyValue() {
        int first = reader.peek();
        if (first != '{' && first != '[') {
            reader.copyScalar(out);
            return;
        }
        reader.countValue();
        reader.descend();
        out.append(first);
        if (first == '{') {
            copyMembers();
        } else {
            for (boolean more = reader.enter(); more; ) {
                copyValue();
                more = separate(reader.nextItem(']'));
            }
        }
        out.append(first == '{' ? '}' : ']');
        reader.ascend();
    }

    private boolean separate(boolean more) {
        if (more) {
            out.append(',').append(' ');
        }
        return more;
    }

    private void copyMembers() {
        int first = members;
        boolean ordered = true;
        for (boolean more = reader.enter(); more; more = separate(reader.nextItem('}'))) {
            TextBuffer name = reader.readKey();
            int member = addMember(name);
            ordered = ordered && (member == first || compareNames(member - 1, member) < 0);
            JsonValue.quote(name.data(), 0, name.length(), out);
            out.append(':').append(' ');
            copyValue();
        }
        if (!ordered) {
            sort(first);
            rearrange(first);
        }
        names.truncate(nameStart(first));
        members = first;
    }

    private int addMember(TextBuffer name) {
        if (members == order.length) {
            nameEnds = Arrays.copyOf(nameEnds, 2 * members);
            textStarts = Arrays.copyOf(textStarts, 2 * members);
            order = Arrays.copyOf(order, 2 * members);
        }
        nameEnds[members] = names.append(name.data(), 0, name.length()).length();
        textStarts[members] = out.length();
        order[members] = members;
        return members++;
    }

    /** Members with one name stay in their order. */
    private void sort(int first) {
        if (members - first > FEW_MEMBERS) {
            int[] sorted = Arrays.stream(order, first, members)
                    .boxed()
                    .sorted(this::compareNames)
                    .mapToInt(Integer::intValue)
                    .toArray();
            System.arraycopy(sorted, 0, order, first, sorted.length);
            return;
        }
        for (int member = first + 1; member < members; member++) {
            int place = member;
            for (; place > first && compareNames(order[place - 1], member) > 0; place--) {
                order[place] = order[place - 1];
            }
            order[place] = member;
        }
    }

    /** Writes the object's members again in their sorted order. Of those with one name, the last counts. */
    private void rearrange(int first) {
        int start = textStarts[first];
        separate(true);
        int length = out.length() - start;
        // The buffer of names has room at its end to park the text.
        int shift = names.length() - start;
        names.append(out.data(), start, length);
        out.truncate(start);
        for (int place = first; place < members; place++) {
            int member = order[place];
            if (place + 1 == members || compareNames(member, order[place + 1]) != 0) {
                int end = member + 1 == members ? start + length : textStarts[member + 1];
                out.append(names.data(), textStarts[member] + shift, end - textStarts[member]);
            }
        }
        out.truncate(out.length() - ", ".length());
    }

    /** As {@link JsonValue#KEY_ORDER}. */
    private int compareNames(int left, int right) {
        int longer = (nameEnds[left] - nameStart(left)) - (nameEnds[right] - nameStart(right));
        byte[] data = names.data();
        return longer != 0
                ? longer
                : Arrays.compareUnsigned(
                        data, nameStart(left), nameEnds[left], data, nameStart(right), nameEnds[right]);
    }

    private int nameStart(int member) {
        return member == 0 ? 0 : nameEnds[member - 1];
    }
}
