package io.skein.exec.replication.publisher;

import io.skein.core.error.SqlState;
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

    /** The password of the first line for a host, port, database and user. It is empty if there is no such line or file. */
    static String lookUp(Path file, List<String> wanted) {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try {
            if (isOpenToOthers(file)) {
                System.getLogger(PasswordFile.class.getName())
                        .log(
                                System.Logger.Level.WARNING,
                                () -> "password file \"" + file
                                        + "\" is ignored, as its permissions are wider than 0600");
                return "";
            }
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                    .lines()
                    .map(LINE::matcher)
                    .filter(line -> line.lookingAt() && matches(line, wanted))
                    .map(line -> ConnectionSyntax.unescaped(line.group(wanted.size() + 1)))
                    .findFirst()
                    .orElse("");
        } catch (IOException failure) {
            throw SqlState.CONNECTION_BROKEN.error("could not read password file \"%s\": %s", file, failure);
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
