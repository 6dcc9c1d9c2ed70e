package io.skein.exec.client.jdbc.base;

/** Writes names into SQL so that they stay names, whatever they hold. */
public final class Identifiers {
    private Identifiers() {}

    public static String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
