package io.skein.core.function.family;

import io.skein.core.function.Signature;
import io.skein.core.function.SqlFunction;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypePattern;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Functions that belong together, in the order of their definition. */
public final class Family {
    private final String title;
    private final List<SqlFunction> functions = new ArrayList<>();
    private final IdentityHashMap<SqlFunction, List<String>> parameterNames = new IdentityHashMap<>();

    private final Map<List<SqlType>, Conversion> casts = new HashMap<>();

    /** Runs each of the files that define its members. */
    public Family(String title, List<Consumer<Family>> files) {
        this.title = title;
        files.forEach(file -> file.accept(this));
    }

    public String title() {
        return title;
    }

    public List<SqlFunction> functions() {
        return Collections.unmodifiableList(functions);
    }

    /** The names by which a call may give arguments; empty for most functions. */
    public List<String> parameterNames(SqlFunction function) {
        return parameterNames.getOrDefault(function, List.of());
    }

    /** Begins a function that is strict, immutable and may fail. Spaces separate synonyms. */
    public FunctionBuilder function(String names, TypePattern result, TypePattern... parameters) {
        return new FunctionBuilder(this, Signature.of(names, result, parameters));
    }

    /** Begins a function whose last parameter stands for one or more arguments. */
    public FunctionBuilder variadic(String names, TypePattern result, TypePattern... parameters) {
        return new FunctionBuilder(this, Signature.variadic(names, result, parameters));
    }

    /** Declares a cast. Those to and from text go through the type's text unless they are declared. */
    public void cast(SqlType from, SqlType to, Conversion conversion) {
        casts.put(List.of(from, to), conversion);
    }

    public @Nullable Conversion declaredCast(SqlType from, SqlType to) {
        return casts.get(List.of(from, to));
    }

    /** Adds functions that were made elsewhere. */
    public void addAll(List<? extends SqlFunction> others) {
        functions.addAll(others);
    }

    void add(SqlFunction function, List<String> names) {
        functions.add(function);
        if (!names.isEmpty()) {
            parameterNames.put(function, names);
        }
    }
}
