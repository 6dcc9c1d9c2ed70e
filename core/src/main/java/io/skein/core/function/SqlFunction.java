package io.skein.core.function;

/** Anything that SQL can call by name. Each overload is one object, so identity tells them apart. */
public interface SqlFunction {
    Signature signature();
}
