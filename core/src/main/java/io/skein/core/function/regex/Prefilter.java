package io.skein.core.function.regex;

import io.skein.core.type.TextBuffer;
import io.skein.core.vector.ByteSearch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The literal texts that every match of a pattern must have. Searching for one is much quicker than matching. */
final class Prefilter {
    /** A shorter literal is in too many texts to be worth a search of its own. */
    private static final int SHORTEST_REQUIRED = 2;

    private static final byte[] NONE = {};

    private final byte[] prefix;
    private final byte[] required;

    Prefilter(Node tree) {
        List<byte[]> literals = new ArrayList<>();
        TextBuffer last = new TextBuffer();
        collect(tree, last, literals);
        literals.add(last.toBytes().array());
        prefix = literals.get(0);
        required = literals.stream()
                .filter(literal -> literal.length > prefix.length && literal.length >= SHORTEST_REQUIRED)
                .max(Comparator.comparingInt(literal -> literal.length))
                .orElse(NONE);
    }

    /** What every match starts with, which may be nothing. */
    byte[] prefix() {
        return prefix;
    }

    /** False if the text lacks the longest literal, where that is not the prefix. */
    boolean admits(byte[] text, int from, int end) {
        return ByteSearch.find(text, from, end, required, 0, required.length) >= 0;
    }

    /** Anything but a single character ends the current literal. */
    private static void collect(Node node, TextBuffer current, List<byte[]> literals) {
        int only = node instanceof Node.Characters characters ? characters.set().onlyMember() : -1;
        if (only >= 0) {
            current.appendCodePoint(only);
        } else if (node instanceof Node.Sequence || node instanceof Node.Group) {
            node.children().forEach(child -> collect(child, current, literals));
        } else {
            literals.add(current.toBytes().array());
            current.clear();
        }
    }
}
