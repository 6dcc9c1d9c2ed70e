package io.skein.exec.command.ddl;

import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Option;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Reads the named options of a statement. */
public final class OptionList {
    private OptionList() {}

    public static Map<String, Option> byName(List<Option> options) {
        Map<String, Option> byName = new LinkedHashMap<>();
        for (Option option : options) {
            if (byName.put(option.name(), option) != null) {
                throw SqlState.SYNTAX_ERROR
                        .error("conflicting or redundant options")
                        .at(option.position());
            }
        }
        return byName;
    }

    /** The value of a flag, which is on when it stands alone. */
    public static boolean isOn(Option option) {
        return switch (Objects.requireNonNullElse(option.value(), "on").toLowerCase(Locale.ROOT)) {
            case "true", "on", "1" -> true;
            case "false", "off", "0" -> false;
            default ->
                throw SqlState.SYNTAX_ERROR
                        .error("%s requires a Boolean value", option.name())
                        .at(option.position());
        };
    }
}
