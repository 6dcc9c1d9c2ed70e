package io.skein.core.function.json;

import static io.skein.core.function.FunctionProperty.COARSENS;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.JSON;
import static io.skein.core.type.builtin.BuiltinTypes.JSONB;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.error.SqlState;
import io.skein.core.function.TableFunction.Column;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.GeneratedRows;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.value.JsonReader;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions that find or list the parts of a document. Each has a twin that returns the part as text. */
public final class JsonLookups {
    private static final SqlType TEXTS = ArrayType.of(TEXT);
    private static final Pattern INDEX = Pattern.compile("\\s*[-+]?\\d{1,9}");

    private JsonLookups() {}

    public static void define(Family family) {
        for (SqlType type : List.of(JSON, JSONB)) {
            String prefix = type.catalogName();
            defineTwins(family, type, type, "", "");
            defineTwins(family, type, TEXT, ">", "_text");
            family.function(prefix + "_typeof", TEXT, type)
                    .with(COARSENS)
                    .total()
                    .texts(row -> kind(open(row).peek()));
            family.function(prefix + "_array_length", INTEGER, type).longs(row -> length(expect(open(row), '[')));
            family.function(prefix + "_object_keys", TEXT, type).generates(row -> items(row, '{', null));
        }
        family.function("[]", JSONB, JSONB, TEXT).rows(JsonLookups::followArguments);
        family.function("[]", JSONB, JSONB, INTEGER).rows(JsonLookups::followArguments);
        family.function("? jsonb_exists", BOOLEAN, JSONB, TEXT)
                .total()
                .tests(row -> exists(row, row.strings(1), row.index()));
        family.function("?| jsonb_exists_any", BOOLEAN, JSONB, TEXTS).total().tests(row -> anyKey(row, true));
        family.function("?& jsonb_exists_all", BOOLEAN, JSONB, TEXTS).total().tests(row -> !anyKey(row, false));
    }

    /** The number that a step of a path spells, if it spells one. */
    static OptionalInt index(String step) {
        return INDEX.matcher(step).matches() ? OptionalInt.of(Integer.parseInt(step.strip())) : OptionalInt.empty();
    }

    private static void defineTwins(Family family, SqlType type, SqlType result, String arrow, String suffix) {
        String prefix = type.catalogName();
        family.function("->" + arrow, result, type, TEXT).with(COARSENS).rows(JsonLookups::member);
        family.function("->" + arrow, result, type, INTEGER).rows(JsonLookups::element);
        family.function("#>" + arrow, result, type, TEXTS).with(COARSENS).rows(JsonLookups::followPath);
        family.variadic(prefix + "_extract_path" + suffix, result, type, TEXT)
                .with(COARSENS)
                .rows(JsonLookups::followArguments);
        family.function(prefix + "_array_elements" + suffix, result, type)
                .columns(new Column("value", result))
                .generates(row -> items(row, '[', result));
        family.function(prefix + "_each" + suffix, result, type)
                .columns(new Column("key", TEXT), new Column("value", result))
                .generates(row -> items(row, '{', result));
    }

    private static JsonReader open(Row row) {
        return row.state(first -> new JsonReader()).open(row.strings(0), row.index());
    }

    /** The type {@code json} keeps escapes that are no characters. As in PostgreSQL, one anywhere fails a lookup. */
    private static JsonReader openDecodable(Row row) {
        JsonReader reader = open(row);
        if (row.type(0).kind() == TypeKind.JSON) {
            reader.checkEscapes();
        }
        return reader;
    }

    static JsonReader expect(JsonReader reader, char bracket) {
        if (reader.peek() != bracket) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "expected a JSON %s, not this %s", kind(bracket), kind(reader.peek()));
        }
        return reader;
    }

    private static String kind(int first) {
        return switch (first) {
            case '{' -> "object";
            case '[' -> "array";
            case '"' -> "string";
            case 't', 'f' -> "boolean";
            case 'n' -> "null";
            default -> "number";
        };
    }

    private static void member(Row row) {
        JsonReader reader = openDecodable(row);
        setPart(row, reader, seekMember(row, reader, row.strings(1), row.index()));
    }

    /** To this operator, a scalar of {@code jsonb} is an array of one. */
    private static void element(Row row) {
        JsonReader reader = openDecodable(row);
        int index = row.integer(1);
        boolean single = row.type(0).kind() == TypeKind.JSONB && reader.peek() != '[' && reader.peek() != '{';
        setPart(row, reader, single ? index == 0 || index == -1 : seekElement(reader, index));
    }

    private static void followArguments(Row row) {
        JsonReader reader = openDecodable(row);
        boolean found = true;
        for (int i = 1; found && i < row.count(); i++) {
            found = row.vector(i) instanceof BytesVector steps
                    ? seekStep(row, reader, steps, row.index())
                    : seekElement(reader, row.integer(i));
        }
        setPart(row, reader, found);
    }

    private static void followPath(Row row) {
        JsonReader reader = openDecodable(row);
        BytesVector steps = (BytesVector) row.elements(1);
        boolean found = !steps.hasNulls();
        for (int i = 0; found && i < row.size(1); i++) {
            found = seekStep(row, reader, steps, i);
        }
        setPart(row, reader, found);
    }

    private static boolean seekStep(Row row, JsonReader reader, BytesVector steps, int step) {
        if (reader.peek() != '[') {
            return seekMember(row, reader, steps, step);
        }
        OptionalInt index = index(steps.string(step));
        return index.isPresent() && seekElement(reader, index.getAsInt());
    }

    /** Of members with one name, the last counts. Only the type {@code json} can have several. */
    private static boolean seekMember(Row row, JsonReader reader, BytesVector names, int name) {
        boolean canonical = row.type(0).kind() == TypeKind.JSONB;
        if (canonical && reader.position() == row.start(0) && reader.peek() == '{') {
            int value = MemberSearch.find(reader.data(), row.start(0), row.end(0), names, name);
            if (value != MemberSearch.UNDECIDED) {
                reader.seek(value);
                return value != MemberSearch.ABSENT;
            }
        }
        int found = -1;
        for (boolean more = reader.peek() == '{' && reader.enter(); more; more = reader.nextItem('}')) {
            if (reader.readKeyAndCompare(names, name)) {
                if (canonical) {
                    return true;
                }
                found = reader.position();
            }
            reader.skipWellFormedValue();
        }
        reader.seek(found);
        return found >= 0;
    }

    /** A negative index counts from the end. */
    private static boolean seekElement(JsonReader reader, int index) {
        if (reader.peek() != '[') {
            return false;
        }
        int left = index < 0 ? index + length(reader) : index;
        boolean more = left >= 0 && reader.enter();
        for (; more && left > 0; left--) {
            reader.skipWellFormedValue();
            more = reader.nextItem(']');
        }
        return more;
    }

    /** Counts the elements of the array that comes next, and stays before it. */
    private static int length(JsonReader reader) {
        int start = reader.position();
        int length = 0;
        for (boolean more = reader.enter(); more; more = reader.nextItem(']')) {
            reader.skipWellFormedValue();
            length++;
        }
        reader.seek(start);
        return length;
    }

    private static void setPart(Row row, JsonReader reader, boolean found) {
        if (found) {
            copyValue(reader, row.resultType(), (BytesVector) row.result(), row.index());
        } else {
            row.setNull();
        }
    }

    /** As text, a string loses its quotes and null is NULL. */
    private static void copyValue(JsonReader reader, SqlType type, BytesVector target, int at) {
        int first = reader.peek();
        boolean asText = type.kind() == TypeKind.TEXT;
        if (asText && first == '"') {
            reader.readString(target, at);
            return;
        }
        int start = reader.position();
        reader.skipWellFormedValue();
        if (asText && first == 'n') {
            target.setNull(at);
        } else {
            target.setBytes(at, reader.data(), start, reader.position() - start);
        }
    }

    /** A row for each item: an object's has the key first, and the value last unless it has no type. */
    private static GeneratedRows items(Row row, char bracket, @Nullable SqlType valueType) {
        JsonReader reader = bracket == '{' || TEXT.equals(valueType) ? openDecodable(row) : open(row);
        return eachItem(reader, bracket, (results, at) -> {
            if (bracket == '{') {
                reader.readKey().copyTo((BytesVector) results[0], at);
            }
            if (valueType == null) {
                reader.skipWellFormedValue();
            } else {
                copyValue(reader, valueType, (BytesVector) results[bracket == '{' ? 1 : 0], at);
            }
        });
    }

    /** A row for each item of the array or object that must come next. The writer reads past the item. */
    static GeneratedRows eachItem(JsonReader reader, char bracket, ObjIntConsumer<Vector[]> writer) {
        return new GeneratedRows() {
            private boolean more = expect(reader, bracket).enter();

            @Override
            public boolean next(Vector[] results, int at) {
                if (!more) {
                    return false;
                }
                writer.accept(results, at);
                more = reader.nextItem(bracket == '{' ? '}' : ']');
                return true;
            }
        };
    }

    /** Whether any of the keys has this answer to {@link #exists}. */
    private static boolean anyKey(Row row, boolean answer) {
        BytesVector keys = (BytesVector) row.elements(1);
        return IntStream.range(0, row.size(1)).anyMatch(i -> !keys.isNull(i) && exists(row, keys, i) == answer);
    }

    /** Whether the text is a key of the object, a string in the array, or the string itself. */
    private static boolean exists(Row row, BytesVector keys, int key) {
        JsonReader reader = open(row);
        if (reader.peek() == '{') {
            return seekMember(row, reader, keys, key);
        }
        boolean array = reader.peek() == '[';
        for (boolean more = !array || reader.enter(); more; more = array && reader.nextItem(']')) {
            if (reader.peek() != '"') {
                reader.skipWellFormedValue();
            } else if (reader.readString().holds(keys, key)) {
                return true;
            }
        }
        return false;
    }
}
