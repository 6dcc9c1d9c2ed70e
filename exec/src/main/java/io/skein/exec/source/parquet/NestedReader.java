package io.skein.exec.source.parquet;

import io.skein.core.catalog.Lists;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.array.PackedValue;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.JsonForm;
import io.skein.core.type.value.JsonValue;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.apache.parquet.format.RowGroup;

/** Puts lists, structs and maps together again from the levels of their leaves. */
final class NestedReader implements ColumnReader {
    /** The size of a row is not known before it is built, so batches are kept small. */
    private static final int ROWS = 256;

    private final Nesting column;
    private final List<Entries> leaves;
    private final BytesVector result = new BytesVector();
    private final TextBuffer packed = new TextBuffer();

    /** Stands on an entry of a leaf. */
    private static final class Entries {
        final LeafReader reader;
        final JsonForm json;
        final TextForm text;
        Vector values = new LongVector();
        int at;
        int size;

        Entries(LeafColumn leaf, LeafReader reader) {
            this.reader = reader;
            this.json = JsonForm.of(leaf.type().sqlType(), Zone.UTC);
            this.text = TextForm.of(leaf.type().sqlType(), Zone.UTC);
        }

        Entries loaded() throws IOException {
            if (at == size) {
                size = reader.available();
                values = reader.read(size);
                at = 0;
            }
            return this;
        }

        boolean repeatsAt(int level) throws IOException {
            return (at < size || !reader.isExhausted()) && loaded().reader.repetitionAt(at) == level;
        }
    }

    NestedReader(Nesting column, Function<LeafColumn, LeafReader> readers) {
        this.column = column;
        this.leaves = Lists.map(column.leaves(), leaf -> new Entries(leaf, readers.apply(leaf)));
    }

    @Override
    public void open(RowGroup group) throws IOException {
        for (LeafColumn leaf : column.leaves()) {
            Entries entries = entriesOf(leaf);
            entries.reader.open(group.columns.get(leaf.index()).meta_data);
            entries.at = entries.size;
        }
    }

    @Override
    public int available() {
        return ROWS;
    }

    @Override
    public Vector read(int rows) throws IOException {
        result.reset(rows);
        for (int row = 0; row < rows; row++) {
            pack(column, packed.clear());
            PackedValue.read(packed.data(), 0, result, row);
        }
        return result;
    }

    @Override
    public void skip(long rows) throws IOException {
        for (long row = 0; row < rows; row++) {
            pack(column, packed.clear());
        }
    }

    /** Appends the next value of a part as a {@link PackedValue}. */
    private void pack(Nesting part, TextBuffer out) throws IOException {
        if (part.isFlat()) {
            Entries entries = first(part);
            PackedValue.append(entries.values, entries.at++, out);
        } else if (passesIfBelow(part, part.definition())) {
            PackedValue.appendNull(out);
        } else if (part.kind() == Nesting.Kind.STRUCT) {
            TextBuffer fields = new TextBuffer();
            for (Nesting field : part.parts()) {
                pack(field, fields);
            }
            PackedValue.append(fields.data(), 0, fields.length(), out);
        } else {
            Bytes value = part.type().kind() == TypeKind.ARRAY
                    ? array(part)
                    : (Bytes) TextForm.of(BuiltinTypes.JSONB, Zone.UTC)
                            .parse(json(part, new TextBuffer()).toString());
            PackedValue.append(value.array(), 0, value.length(), out);
        }
    }

    private Bytes array(Nesting list) throws IOException {
        ArrayValue.Builder array = new ArrayValue.Builder();
        Vector element = Vector.of(list.parts().get(0).type());
        TextBuffer bytes = new TextBuffer();
        for (boolean more = !passesIfBelow(list, list.definition() + 1); more; more = repeats(list)) {
            pack(list.parts().get(0), bytes.clear());
            element.reset(1);
            PackedValue.read(bytes.data(), 0, element, 0);
            array.add(element, 0);
        }
        return array.finish();
    }

    private TextBuffer json(Nesting part, TextBuffer out) throws IOException {
        if (passesIfBelow(part, part.definition())) {
            return out.append("null");
        } else if (part.isFlat()) {
            Entries entries = first(part);
            entries.json.print(entries.values, entries.at++, out);
            return out;
        }
        out.append(part.kind() == Nesting.Kind.LIST ? '[' : '{');
        String separator = "";
        if (part.kind() == Nesting.Kind.STRUCT) {
            for (Nesting field : part.parts()) {
                json(field, member(field.name(), out.append(separator)));
                separator = ",";
            }
        } else {
            Nesting element = part.parts().get(0);
            for (boolean more = !passesIfBelow(part, part.definition() + 1); more; more = repeats(part)) {
                out.append(separator);
                json(
                        part.kind() == Nesting.Kind.LIST
                                ? element
                                : element.parts().get(1),
                        part.kind() == Nesting.Kind.LIST
                                ? out
                                : member(key(element.parts().get(0)), out));
                separator = ",";
            }
        }
        return out.append(part.kind() == Nesting.Kind.LIST ? ']' : '}');
    }

    private String key(Nesting key) throws IOException {
        Entries entries = first(key);
        return (key.isFlat() && !entries.values.isNull(entries.at))
                ? entries.text.print(entries.values, entries.at++)
                : json(key, new TextBuffer()).toString();
    }

    private static TextBuffer member(String name, TextBuffer out) {
        new JsonValue.JsonString(Bytes.utf8(name)).print(out);
        return out.append(':');
    }

    /** A NULL or an empty list takes one entry of each leaf below it. */
    private boolean passesIfBelow(Nesting part, int level) throws IOException {
        Entries first = first(part);
        if (first.reader.definitions()[first.at] >= level) {
            return false;
        }
        for (LeafColumn leaf : part.leaves()) {
            entriesOf(leaf).loaded().at++;
        }
        return true;
    }

    private boolean repeats(Nesting list) throws IOException {
        return entriesOf(list.leaves().get(0)).repeatsAt(list.repetition());
    }

    private Entries first(Nesting part) throws IOException {
        return entriesOf(part.leaves().get(0)).loaded();
    }

    private Entries entriesOf(LeafColumn leaf) {
        return leaves.get(leaf.index() - column.leaves().get(0).index());
    }
}
