package io.skein.exec.command.explain;

import io.skein.core.error.SqlState;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.function.Environment;
import org.jspecify.annotations.Nullable;

/** What a statement knows when it starts: its environment and its bind parameters. */
public final class StartBindings implements Bindings {
    private final Environment environment;
    private final @Nullable Object[] parameters;

    public StartBindings(Environment environment, @Nullable Object[] parameters) {
        this.environment = environment;
        this.parameters = parameters;
    }

    @Override
    public Environment environment() {
        return environment;
    }

    @Override
    public @Nullable Object parameter(int slot) {
        if (slot >= parameters.length) {
            throw SqlState.UNDEFINED_PARAMETER.error("$%d has no value until the statement runs", slot + 1);
        }
        return parameters[slot];
    }
}
