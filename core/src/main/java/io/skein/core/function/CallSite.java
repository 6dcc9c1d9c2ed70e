package io.skein.core.function;

import io.skein.core.type.SqlType;
import java.util.List;

/** One call of a function, with its types decided, modifiers included. */
public record CallSite(List<SqlType> arguments, SqlType result, Environment environment) {}
