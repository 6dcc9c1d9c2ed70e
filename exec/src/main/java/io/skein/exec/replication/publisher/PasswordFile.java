package io.skein.exec.replication.publisher;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads libpq's password file, whose lines are {@code host:port:database:user:password}. */
final class PasswordFile {
    private static final String FIELD = "((?:[^:\\\\]++|\\\\.?)*+)";
    private static final Pattern LINE = Pattern.compile("(?!#)" + (FIELD + ":").repeat(4) + FIELD);

    private PasswordFile() {}

    /**
     * The password of the first line for a host, port, database and user, or an empty one. As in libpq, a file that is
     * missing, unreadable or open to other users counts as empty, since the server may not ask for a password at all.
     */
    static String lookUp(Path file, List<String> wanted) {
        try {
            if (!Files.isRegularFile(file) || isOpenToOthers(file)) {
                return "";
            }
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                    .lines()
                    .map(LINE::matcher)
                    .filter(line -> line.lookingAt() && matches(line, wanted))
                    .map(line -> ConnectionSyntax.unescaped(line.group(wanted.size() + 1)))
                    .findFirst()
                    .orElse("");
        } catch (IOException unreadable) {
            return "";
        }
    }

    private static boolean matches(Matcher line, List<String> wanted) {
        return IntStream.range(0, wanted.size()).allMatch(index -> {
            String field = line.group(index + 1);
            return field.equals("*") || ConnectionSyntax.unescaped(field).equals(wanted.get(index));
        });
    }

    private static boolean isOpenToOthers(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return view != null
                && !PosixFilePermissions.fromString("rwx------")
                        .containsAll(view.readAttributes().permissions());
    }
}
