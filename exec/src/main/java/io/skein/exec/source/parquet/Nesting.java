package io.skein.exec.source.parquet;

import io.skein.core.catalog.Lists;
import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.row.RowType;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;

/**
 * A column or a part of one, as SQL sees it.
 *
 * @param definition the level from which it is not NULL; a list or a map is empty at just that level
 * @param repetition the level at which a list or a map gets a further element
 * @param parts a struct's fields, a list's element, or a map's struct of key and value
 */
record Nesting(
        String name,
        Kind kind,
        int definition,
        int repetition,
        List<Nesting> parts,
        List<LeafColumn> leaves,
        SqlType type) {
    private static final int MOST_LEVELS = 100;

    enum Kind {
        VALUE,
        STRUCT,
        LIST,
        MAP
    }

    /** The columns of a file. */
    static List<Nesting> of(List<SchemaElement> schema) {
        Walk walk = new Walk(schema);
        return walk.children(walk.take(), 0, 0, 0);
    }

    boolean isFlat() {
        return kind == Kind.VALUE;
    }

    private static Nesting group(String name, Kind kind, int definition, int repetition, List<Nesting> parts) {
        Damage.require(!parts.isEmpty(), "a group has no fields");
        SqlType first = parts.get(0).type;
        // PostgreSQL has no type for a map, nor for lists of lists, whose lengths may differ.
        SqlType type = kind == Kind.STRUCT
                ? RowType.anonymous(Lists.map(parts, Nesting::name), Lists.map(parts, Nesting::type))
                : (kind == Kind.MAP || parts.get(0).kind == Kind.LIST) ? BuiltinTypes.JSONB : ArrayType.of(first);
        return new Nesting(
                name,
                kind,
                definition,
                repetition,
                parts,
                parts.stream().flatMap(part -> part.leaves.stream()).toList(),
                type);
    }

    /** Goes through the schema, which lists a tree depth first. */
    private static final class Walk {
        private final List<SchemaElement> schema;
        private int next;
        private int leaves;

        Walk(List<SchemaElement> schema) {
            this.schema = schema;
        }

        SchemaElement take() {
            return schema.get(next++);
        }

        List<Nesting> children(SchemaElement parent, int definition, int repetition, int depth) {
            Damage.require(depth < MOST_LEVELS, "its columns are nested too deeply");
            List<Nesting> children = new ArrayList<>();
            for (int child = 0; child < parent.num_children; child++) {
                SchemaElement element = take();
                children.add(
                        element.repetition_type == FieldRepetitionType.REPEATED
                                ? group(
                                        element.name,
                                        Kind.LIST,
                                        definition,
                                        repetition + 1,
                                        List.of(single(element, definition + 1, repetition + 1, depth)))
                                : single(
                                        element,
                                        definition + (element.repetition_type == FieldRepetitionType.OPTIONAL ? 1 : 0),
                                        repetition,
                                        depth));
            }
            return children;
        }

        private Nesting single(SchemaElement element, int definition, int repetition, int depth) {
            if (element.num_children == 0) {
                LeafColumn leaf = new LeafColumn(leaves++, element, definition, repetition, LeafType.of(element));
                return new Nesting(
                        element.name,
                        Kind.VALUE,
                        definition,
                        repetition,
                        List.of(),
                        List.of(leaf),
                        leaf.type().sqlType());
            }
            boolean repeats =
                    element.num_children == 1 && schema.get(next).repetition_type == FieldRepetitionType.REPEATED;
            List<Nesting> fields = children(element, definition, repetition, depth + 1);
            boolean isList = element.converted_type == ConvertedType.LIST
                    || (element.isSetLogicalType() && element.logicalType.isSetLIST());
            boolean isMap = element.converted_type == ConvertedType.MAP
                    || element.converted_type == ConvertedType.MAP_KEY_VALUE
                    || (element.isSetLogicalType() && element.logicalType.isSetMAP());
            if (!repeats || !(isList || isMap)) {
                return group(element.name, Kind.STRUCT, definition, repetition, fields);
            }
            Nesting entry = fields.get(0).parts.get(0);
            if (isMap && entry.kind == Kind.STRUCT && entry.parts.size() == 2) {
                return group(element.name, Kind.MAP, definition, repetition + 1, List.of(entry));
            }
            // Old writers put the element itself where the standard has a group around it, and these names tell them
            // apart.
            boolean wraps = entry.kind == Kind.STRUCT
                    && entry.parts.size() == 1
                    && !entry.name.equals("array")
                    && !entry.name.equals(element.name + "_tuple");
            return group(element.name, Kind.LIST, definition, repetition + 1, wraps ? entry.parts : List.of(entry));
        }
    }
}
