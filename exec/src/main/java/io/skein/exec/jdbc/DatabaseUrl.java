package io.skein.exec.jdbc;

import io.skein.core.error.SqlState;
import io.skein.exec.session.Databases;
import io.skein.exec.session.instance.DatabaseOptions;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * A JDBC URL, taken apart.
 *
 * @param location {@code mem:NAME} or a directory
 */
public record DatabaseUrl(String location, Map<String, String> options) {
    public static final String PREFIX = "jdbc:skein:";
    public static final List<String> OPTIONS = List.of(
            DatabaseOptions.THREADS,
            DatabaseOptions.MEMORY_LIMIT,
            DatabaseOptions.STORAGE_LIMIT,
            DatabaseOptions.TEMP_DIRECTORY,
            DatabaseOptions.FILE_ACCESS,
            Databases.KEEP_OPEN);

    /** The URL's options override the properties. Pools and tools add properties of their own, so others are ignored. */
    public static DatabaseUrl parse(String url, @Nullable Properties properties) {
        Map<String, String> options = new HashMap<>();
        if (properties != null) {
            for (String name : OPTIONS) {
                Object value = properties.getOrDefault(name, properties.getProperty(name));
                if (value != null) {
                    options.put(name, value.toString());
                }
            }
        }
        String[] parts = url.substring(PREFIX.length()).split("\\?", 2);
        if (parts.length == 2) {
            Arrays.stream(parts[1].split("&")).filter(pair -> !pair.isEmpty()).forEach(pair -> add(pair, options));
        }
        return new DatabaseUrl(parts[0], options);
    }

    private static void add(String pair, Map<String, String> options) {
        String[] sides = pair.split("=", 2);

        if (sides.length == 1) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("option \"%s\" has no value", sides[0]);
        }
        try {
            // In a path, a plus sign is a plus sign.
            options.put(sides[0], URLDecoder.decode(sides[1].replace("+", "%2B"), StandardCharsets.UTF_8));
        } catch (IllegalArgumentException e) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "option \"%s\" has a bad %% escape: \"%s\"", sides[0], sides[1]);
        }
    }
}
