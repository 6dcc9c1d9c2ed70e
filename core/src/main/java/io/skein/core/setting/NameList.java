package io.skein.core.setting;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The spelling of a list of names, such as the search path: commas between them, and quotes where they need any. */
final class NameList {
    static final SettingFormat<List<String>> FORMAT = new SettingFormat<>(NameList::parse, NameList::print);

    private static final Pattern NAME = Pattern.compile("\\G\\s*(?:\"((?:[^\"]|\"\")*+)\"|([^\\s\",]+))\\s*(?:,|$)");

    private NameList() {}

    private static List<String> parse(String text) {
        List<String> names = new ArrayList<>();
        Matcher name = NAME.matcher(text);
        int end = 0;
        while (name.find()) {
            names.add(
                    name.group(1) == null
                            ? name.group(2).toLowerCase(Locale.ROOT)
                            : name.group(1).replace("\"\"", "\""));
            end = name.end();
        }
        if (!text.substring(end).isBlank()) {
            throw new IllegalArgumentException("expected names with commas between them");
        }
        return List.copyOf(names);
    }

    private static String print(List<String> names) {
        return names.stream()
                .map(name -> name.matches("[a-z_][a-z0-9_]*") ? name : '"' + name.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(", "));
    }
}
