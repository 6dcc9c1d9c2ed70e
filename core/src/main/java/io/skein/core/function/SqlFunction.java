package io.skein.core.function;

import java.util.Set;

/** Anything that SQL can call by name. Each overload is one object, so identity tells them apart. */
public interface SqlFunction {
    Signature signature();

    default Set<FunctionProperty> properties() {
        return Set.of();
    }

    default boolean has(FunctionProperty property) {
        return properties().contains(property);
    }
}
