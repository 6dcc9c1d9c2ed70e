package io.skein.core.function;

import io.skein.core.type.TypePattern;
import java.util.List;

/**
 * The name and types of one overload. Types have no modifiers.
 *
 * @param variadic whether the last parameter stands for one or more arguments
 */
public record Signature(String name, List<TypePattern> parameters, boolean variadic, TypePattern result) {
    public static Signature of(String name, TypePattern result, TypePattern... parameters) {
        return new Signature(name, List.of(parameters), false, result);
    }

    public static Signature variadic(String name, TypePattern result, TypePattern... parameters) {
        return new Signature(name, List.of(parameters), true, result);
    }
}
