package io.skein.core.catalog;

import io.skein.core.type.SqlType;
import io.skein.core.type.row.RowType;
import io.skein.core.type.user.UserType;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A composite type, with the name and the type of each attribute. */
public record CompositeDefinition(long id, QualifiedName name, List<String> names, List<SqlType> types)
        implements TypeDefinition {
    @Override
    public RowType type() {
        return rowType(names, types);
    }

    @Override
    public List<Long> dependencies() {
        return heldTypes();
    }

    @Override
    public CompositeDefinition retyped(UnaryOperator<SqlType> change) {
        return withAttributes(names, types.stream().map(change).toList());
    }

    /** Only the attributes that hold the other type go with it. */
    @Override
    public CompositeDefinition independentOf(long otherId) {
        return without(position -> {
            UserType held = UserType.within(types.get(position));
            return held != null && held.id() == otherId;
        });
    }

    /** This without the attributes at some positions. */
    public CompositeDefinition without(IntPredicate dropped) {
        List<Integer> kept = IntStream.range(0, names.size())
                .filter(dropped.negate())
                .boxed()
                .toList();
        return withAttributes(
                kept.stream().map(names::get).toList(),
                kept.stream().map(types::get).toList());
    }

    @Override
    public CompositeDefinition withName(QualifiedName changed) {
        return new CompositeDefinition(id, changed, names, types);
    }

    public CompositeDefinition withAttributes(List<String> newNames, List<SqlType> newTypes) {
        return new CompositeDefinition(id, name, List.copyOf(newNames), List.copyOf(newTypes));
    }
}
