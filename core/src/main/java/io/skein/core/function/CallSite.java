package io.skein.core.function;

import io.skein.core.type.SqlType;
import java.util.List;

/**
 * One call of a function, with its types decided, modifiers included.
 *
 * @param asciiOnly whether the call's collation gives cases and classes only to ASCII
 */
public record CallSite(List<SqlType> arguments, SqlType result, Environment environment, boolean asciiOnly) {
    public CallSite(List<SqlType> arguments, SqlType result, Environment environment) {
        this(arguments, result, environment, false);
    }

    public CallSite inAscii() {
        return new CallSite(arguments, result, environment, true);
    }
}
