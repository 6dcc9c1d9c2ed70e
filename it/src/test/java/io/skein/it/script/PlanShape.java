package io.skein.it.script;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** The nodes of an {@code EXPLAIN}, from top to bottom, to be matched against {@code @plan} directives. */
record PlanShape(List<String> lines) {
    /** Whether nodes such as {@code Gather Merge > Sort|Index Scan} appear in this order, perhaps with others between. */
    boolean shows(String path) {
        int line = 0;
        for (String node : path.split(">")) {
            while (line < lines.size() && !names(lines.get(line), node)) {
                line++;
            }
            if (line++ >= lines.size()) {
                return false;
            }
        }
        return true;
    }

    /** The whole name must match: {@code Gather} is not {@code Gather Merge}, nor {@code Sort} a {@code Sort Key}. */
    private static boolean names(String line, String alternatives) {
        return Arrays.stream(alternatives.split("\\|"))
                .anyMatch(name -> line.matches("\\s*(->)?\\s*" + Pattern.quote(name.strip()) + "(| +\\(.*| [a-z].*)"));
    }
}
