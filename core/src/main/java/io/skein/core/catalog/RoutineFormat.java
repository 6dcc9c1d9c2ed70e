package io.skein.core.catalog;

import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypePattern;
import io.skein.core.type.row.RowType;

/** A function as {@link CatalogFormat} stores it. */
final class RoutineFormat {
    private RoutineFormat() {}

    static void write(RoutineDefinition routine, RecordWriter out) {
        out.list(routine.parameters(), parameter -> {
                    writeType(parameter.type(), out.text(parameter.name()));
                    out.constant(parameter.mode())
                            .optional(parameter.defaultValue(), value -> CatalogFormat.writeSql(value, out));
                })
                .optional(routine.result(), result -> writeType(result, out))
                .flag(routine.returnsSet())
                .text(routine.body())
                .constant(routine.behaviour().constancy())
                .flag(routine.behaviour().strict())
                .optional(routine.searchPath(), path -> out.list(path, out::text));
    }

    static RoutineDefinition read(long id, QualifiedName name, RecordReader in, TypeFormat.Resolver types) {
        return new RoutineDefinition(
                id,
                name,
                in.list(() -> new RoutineDefinition.Parameter(
                        in.text(),
                        readType(in, types),
                        in.constant(RoutineDefinition.Mode.class),
                        in.optional(() -> CatalogFormat.readSql(in)))),
                in.optional(() -> readType(in, types)),
                in.flag(),
                in.text(),
                new RoutineDefinition.Behaviour(in.constant(RoutineDefinition.Constancy.class), in.flag()),
                in.optional(() -> in.list(in::text)));
    }

    private static void writeType(TypePattern pattern, RecordWriter out) {
        if (pattern instanceof SqlType type) {
            TypeFormat.write(type, out.flag(true));
        } else {
            out.flag(false).constant((TypePattern.Polymorphic) pattern);
        }
    }

    private static TypePattern readType(RecordReader in, TypeFormat.Resolver types) {
        return in.flag()
                ? TypeFormat.read(in, oid -> oid == RowType.RECORD.oid() ? RowType.RECORD : types.withOid(oid))
                : in.constant(TypePattern.Polymorphic.class);
    }
}
