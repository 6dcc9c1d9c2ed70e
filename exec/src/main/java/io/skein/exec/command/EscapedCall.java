package io.skein.exec.command;

import io.skein.planner.sql.parse.JdbcEscapes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call of a function, as JDBC's <code>{call f(?)}</code> or <code>{? = call f(?)}</code> writes it. */
public record EscapedCall(boolean returnsValue, String name, List<String> arguments) {
    /** The call that a text consists of, or null if it is any other statement. */
    public static @Nullable EscapedCall in(String text) {
        JdbcEscapes.FunctionCall call = JdbcEscapes.callIn(text);
        return call == null ? null : new EscapedCall(call.returnsValue(), call.name(), call.arguments());
    }

    public static int countParameters(String argument) {
        return JdbcEscapes.countParameters(argument);
    }

    public String toQuery() {
        return new JdbcEscapes.FunctionCall(returnsValue, name, arguments).toQuery();
    }
}
