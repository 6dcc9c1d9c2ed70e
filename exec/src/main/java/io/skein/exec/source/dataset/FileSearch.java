package io.skein.exec.source.dataset;

import io.skein.core.error.SqlState;
import io.skein.exec.source.file.FileAccess;
import io.skein.exec.source.file.FileErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Finds the files that names, folders and globs stand for. It lists only folders that {@code file_access} allows. */
record FileSearch(FileAccess access, List<String> endings) {
    private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");
    private static final int MOST_FILES = 100_000;

    List<String> find(List<String> patterns) {
        List<String> names =
                patterns.stream().flatMap(pattern -> find(pattern).stream()).toList();
        if (names.isEmpty()) {
            throw SqlState.UNDEFINED_FILE.error("the list of files is empty");
        }
        return names;
    }

    private List<String> find(String pattern) {
        Matcher wildcard = WILDCARD.matcher(pattern);
        boolean isGlob = wildcard.find() && !Files.exists(access.resolve(pattern));
        if (!isGlob && !Files.isDirectory(access.resolve(pattern))) {
            return List.of(pattern);
        }
        String folder = isGlob
                ? pattern.substring(0, pattern.lastIndexOf('/', wildcard.start()) + 1)
                : pattern.endsWith("/") ? pattern : pattern + "/";
        String glob = isGlob ? pattern.substring(folder.length()) : "**";
        Path start = access.resolve(folder.isEmpty() ? "." : folder);
        try (Stream<Path> all =
                Files.walk(start, glob.contains("**") ? Integer.MAX_VALUE : glob.split("/", -1).length)) {
            // Java's own ** must be followed by a folder, where a shell's also stands for none.
            PathMatcher matcher = start.getFileSystem().getPathMatcher("glob:" + glob.replace("**/", "{**/,}"));
            List<String> found = all.filter(Files::isRegularFile)
                    .map(start::relativize)
                    .filter(file -> matcher.matches(file) && isData(file, isGlob))
                    .limit(MOST_FILES + 1)
                    .map(file -> folder + file)
                    .sorted()
                    .toList();
            if (found.isEmpty() || found.size() > MOST_FILES) {
                throw found.isEmpty()
                        ? SqlState.UNDEFINED_FILE.error(
                                "no file %s \"%s\"",
                                isGlob ? "matches" : "ends in " + String.join(" or ", endings) + " in", pattern)
                        : SqlState.PROGRAM_LIMIT_EXCEEDED.error(
                                "\"%s\" stands for more than %d files", pattern, MOST_FILES);
            }
            return found;
        } catch (NoSuchFileException absent) {
            throw FileErrors.notOpened(folder, "reading", false);
        } catch (IOException | UncheckedIOException failure) {
            throw FileErrors.failed(
                    "list", folder, failure instanceof IOException cause ? cause : new IOException(failure));
        } catch (PatternSyntaxException invalid) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("invalid glob \"%s\": %s", pattern, invalid.getDescription());
        }
    }

    /** Writers keep their markers and unfinished work under names that start with a dot or an underscore. */
    private boolean isData(Path file, boolean anyEnding) {
        for (Path part : file) {
            if (part.toString().matches("\\..*|_[^=]*")) {
                return false;
            }
        }
        return anyEnding || endings.stream().anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
    }
}
