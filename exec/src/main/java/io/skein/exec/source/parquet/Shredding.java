package io.skein.exec.source.parquet;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlError;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.row.RowType;
import io.skein.core.type.row.UnpackedRow;
import io.skein.core.type.user.DomainType;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.ListType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.jspecify.annotations.Nullable;

/**
 * How a column or a part of one is taken apart into leaves. Every part may be NULL.
 *
 * @param stored null for an array or a row, which has parts
 */
record Shredding(
        SqlType type,
        @Nullable StoredType stored,
        List<Shredding> parts,
        List<LeafColumn> leaves,
        List<List<String>> paths) {
    /** The scale of a {@code numeric} that states none and lies inside another value. */
    private static final int INNER_SCALE = 18;

    /** Adds the part to a schema. */
    static Shredding of(
            List<String> path,
            SqlType declared,
            int scale,
            int definition,
            int repetition,
            List<SchemaElement> schema,
            int firstLeaf) {
        SqlType type = DomainType.strip(declared);
        RowType row = RowType.of(type);
        StoredType stored = (row != null || type.kind() == TypeKind.ARRAY) ? null : StoredType.of(type, scale);
        SchemaElement element = (stored == null ? new SchemaElement() : stored.element())
                .setName(path.get(path.size() - 1))
                .setRepetition_type(FieldRepetitionType.OPTIONAL);
        schema.add(element);
        if (stored != null) {
            return new Shredding(
                    type,
                    stored,
                    List.of(),
                    List.of(new LeafColumn(firstLeaf, element, definition + 1, repetition, LeafType.of(element))),
                    List.of(path));
        }
        List<Shredding> parts = new ArrayList<>();
        if (row == null) {
            element.setNum_children(1)
                    .setConverted_type(ConvertedType.LIST)
                    .setLogicalType(LogicalType.LIST(new ListType()));
            schema.add(new SchemaElement("list")
                    .setRepetition_type(FieldRepetitionType.REPEATED)
                    .setNum_children(1));
            parts.add(of(
                    Lists.concat(path, List.of("list", "element")),
                    type.elementType(),
                    INNER_SCALE,
                    definition + 2,
                    repetition + 1,
                    schema,
                    firstLeaf));
        } else if (row.size() == 0) {
            throw SqlError.unsupported("writing a row without fields as Parquet");
        } else {
            element.setNum_children(row.size());
            for (int field = 0; field < row.size(); field++) {
                parts.add(of(
                        Lists.concat(path, List.of(row.names().get(field))),
                        row.parts().get(field),
                        INNER_SCALE,
                        definition + 1,
                        repetition,
                        schema,
                        firstLeaf
                                + parts.stream()
                                        .mapToInt(part -> part.leaves.size())
                                        .sum()));
            }
        }
        return new Shredding(
                type,
                null,
                parts,
                parts.stream().flatMap(part -> part.leaves.stream()).toList(),
                parts.stream().flatMap(part -> part.paths.stream()).toList());
    }

    /** Adds a column's rows to the encoders of its leaves, which count from 0. */
    void add(Vector source, int count, ChunkEncoder[] encoders) {
        if (stored == null) {
            for (int row = 0; row < count; row++) {
                add(source, row, 0, 0, 0, encoders);
            }
            return;
        }
        encoders[0].addDefinitions(source, count);
        for (int row = 0; row < count; row++) {
            if (!source.isNull(row)) {
                stored.writer().write(source, row, encoders[0]);
            }
        }
    }

    /** @param depth how many arrays the value lies in */
    private void add(Vector source, int row, int repetition, int definition, int depth, ChunkEncoder[] encoders) {
        RowType fields = RowType.of(type);
        if (source.isNull(row)) {
            addLevels(repetition, definition, encoders);
        } else if (stored != null) {
            addLevels(repetition, definition + 1, encoders);
            stored.writer().write(source, row, encoders[leaves.get(0).index()]);
        } else if (fields != null) {
            Vector[] values = new UnpackedRow(fields).read(source, row);
            for (int field = 0; field < values.length; field++) {
                parts.get(field).add(values[field], 0, repetition, definition + 1, depth, encoders);
            }
        } else {
            if (!ArrayValue.shape((BytesVector) source, row).isEmpty()
                    && !ArrayValue.isOrdinary((BytesVector) source, row)) {
                throw SqlError.unsupported(
                        "writing as Parquet an array that has several dimensions or does not start at 1");
            }
            Vector elements = Vector.of(type.elementType());
            int size = ArrayValue.unpack((BytesVector) source, row, elements);
            if (size == 0) {
                addLevels(repetition, definition + 1, encoders);
            }
            for (int element = 0; element < size; element++) {
                parts.get(0)
                        .add(
                                elements,
                                element,
                                element == 0 ? repetition : depth + 1,
                                definition + 2,
                                depth + 1,
                                encoders);
            }
        }
    }

    private void addLevels(int repetition, int definition, ChunkEncoder[] encoders) {
        leaves.forEach(leaf -> encoders[leaf.index()].addLevels(repetition, definition));
    }
}
