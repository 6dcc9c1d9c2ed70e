package io.skein.exec.source.dataset;

import io.skein.core.error.SqlError;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes the folders {@code key=value} into which a data set is split. */
final class FolderKeys {
    private static final String NULL = "__HIVE_DEFAULT_PARTITION__";

    private FolderKeys() {}

    /** The name of a folder. No value can make it a path, or pass for NULL. */
    static String folder(String key, @Nullable String value) {
        return encoded(key) + "="
                + (value == null ? NULL : value.equals(NULL) ? "%5F" + NULL.substring(1) : encoded(value));
    }

    static Map<String, @Nullable String> in(String file) {
        Map<String, @Nullable String> keys = new LinkedHashMap<>();
        Path folders = Path.of(file).getParent();
        for (Path folder : folders == null ? List.<Path>of() : folders) {
            String[] sides = folder.toString().split("=", 2);
            if (sides.length == 2 && !sides[0].isEmpty()) {
                keys.put(decoded(sides[0]), sides[1].equals(NULL) ? null : decoded(sides[1]));
            }
        }
        return keys;
    }

    /** The type that prints each of these texts as it is, so that nothing is lost. */
    static SqlType typeOf(List<String> texts) {
        return Stream.of(BuiltinTypes.BIGINT, BuiltinTypes.DATE)
                .filter(type ->
                        !texts.isEmpty() && texts.stream().allMatch(text -> keeps(TextForm.of(type, Zone.UTC), text)))
                .findFirst()
                .orElse(BuiltinTypes.TEXT);
    }

    private static boolean keeps(TextForm form, String text) {
        try {
            return form.print(form.parse(text)).equals(text);
        } catch (SqlError invalid) {
            return false;
        }
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("*", "%2A");
    }

    private static String decoded(String text) {
        return URLDecoder.decode(
                text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
