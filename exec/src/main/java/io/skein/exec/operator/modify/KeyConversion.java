package io.skein.exec.operator.modify;

import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.function.Environment;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.cast.Cast;
import io.skein.core.function.registry.Casts;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeCategory;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.basic.Projection;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives the values of a foreign key the types of the columns that they refer to, in which the two are compared. */
final class KeyConversion {

    private final @Nullable Projection casts;

    KeyConversion(KeyColumns referring, KeyColumns referenced, Environment environment) {
        List<SqlType> from = referring.types();
        List<SqlType> to = referenced.types();
        boolean alike = IntStream.range(0, from.size()).allMatch(i -> areAlike(from.get(i), to.get(i)));
        this.casts = alike
                ? null
                : new Projection(
                        IntStream.range(0, from.size())
                                .mapToObj(i -> converted(i, from.get(i), to.get(i)))
                                .toList(),
                        Bindings.of(environment));
    }

    /** A value as another type's, by the cast that an assignment uses. */
    static Expr cast(Expr value, SqlType type) {
        Cast cast = value.type().equals(type) ? null : Casts.find(value.type(), type);
        ScalarFunction function = cast == null ? null : cast.function(false);
        return function == null ? value : new Expr.Call(function, List.of(value), type);
    }

    /** Whether the values stay as they are, so that an index on the referring columns can find them. */
    boolean changesNothing() {
        return casts == null;
    }

    /** The keys that some rows start with. They last until the next call. */
    Batch apply(Batch keys) {
        return casts == null ? keys : casts.apply(keys);
    }

    private static Expr converted(int column, SqlType from, SqlType to) {
        return cast(new Expr.Column(column, from), areAlike(from, to) ? from : to.withoutModifiers());
    }

    private static boolean areAlike(SqlType from, SqlType to) {
        return from.withoutModifiers().equals(to.withoutModifiers())
                || (from.kind().isInteger() && to.kind().isInteger())
                || (comparesAsText(from) && comparesAsText(to));
    }

    private static boolean comparesAsText(SqlType type) {
        return type.category() == TypeCategory.STRING && type.ordersAsLayout();
    }
}
