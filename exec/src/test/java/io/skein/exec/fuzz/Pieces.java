package io.skein.exec.fuzz;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Several byte strings as one input. A mark parts them, since the fuzzer would not mend a length when it inserts a byte. */
public final class Pieces {
    private static final String MARK = "\u00f5\u00fa";

    private Pieces() {}

    public static byte[] join(List<byte[]> pieces) {
        return pieces.stream()
                .map(piece -> new String(piece, StandardCharsets.ISO_8859_1))
                .collect(Collectors.joining(MARK))
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    public static List<byte[]> split(byte[] input) {
        return Stream.of(new String(input, StandardCharsets.ISO_8859_1).split(MARK, -1))
                .map(piece -> piece.getBytes(StandardCharsets.ISO_8859_1))
                .toList();
    }
}
