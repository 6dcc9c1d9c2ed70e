package io.skein.shell;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Reads a script, which is UTF-8 unless it starts with the byte order mark of UTF-16. */
final class ScriptReader {
    private ScriptReader() {}

    static String readFile(String name) throws IOException {
        try (InputStream in = new FileInputStream(name)) {
            return read(name, in);
        }
    }

    static String read(String name, InputStream in) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(in.readAllBytes());
        char mark = bytes.limit() < Character.BYTES ? 0 : bytes.getChar(0);
        Charset encoding = mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8;
        try {
            return encoding.newDecoder().decode(bytes).toString().replaceFirst("^\ufeff", "");
        } catch (CharacterCodingException malformed) {
            throw new IOException(
                    "22021: invalid byte sequence for encoding \"%s\" (%s, byte %d); save the script as UTF-8"
                            .formatted(encoding, name, bytes.position() + 1),
                    malformed);
        }
    }
}
