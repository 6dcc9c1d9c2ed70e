package io.skein.core.evaluate;

import io.skein.core.function.Environment;
import org.jspecify.annotations.Nullable;

/** What an expression reads besides its row. */
public interface Bindings {
    Environment environment();

    /** The datum in a slot. */
    @Nullable
    Object parameter(int slot);
}
