package io.skein.core.type.row;

import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.Collation;
import io.skein.core.type.JdbcType;
import io.skein.core.type.JsonShape;
import io.skein.core.type.KeyEncoding;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.ValueHash;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.type.value.JsonForm;
import io.skein.core.type.value.JsonValue;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.sql.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The type of a row: a composite type, the row type of a table or a view, or an anonymous {@code record}. Its fields are
 * packed into the value's bytes, as {@link UnpackedRow} describes.
 *
 * <p>A value does not say what its fields are, so even an anonymous type lists them. Only {@link #RECORD} does not.
 */
public final class RowType extends SqlType {
    /** A row of two rows of two rows doubles at each level, so a short query could make a type too large to walk. */
    private static final int MAX_NESTED_FIELDS = 100_000;

    private static final TypeIdentity ANONYMOUS = TypeIdentity.builtIn(2249, 2287, "record");

    /** What the name {@code record} means. It matches any row in a signature or a cast, and its only value is NULL. */
    public static final RowType RECORD = new RowType(ANONYMOUS, List.of(), List.of());

    private final List<String> names;
    private final List<SqlType> types;
    private final List<Collation> collations;
    private final int nestedFields;

    public RowType(TypeIdentity identity, List<String> names, List<SqlType> types) {
        this(identity, names, types, types.stream().map(SqlType::collation).toList());
    }

    private RowType(TypeIdentity identity, List<String> names, List<SqlType> types, List<Collation> collations) {
        super(identity, identity.equals(ANONYMOUS) ? TypeCategory.OTHER : TypeCategory.COMPOSITE, Layout.BYTES);
        this.names = List.copyOf(names);
        this.types = List.copyOf(types);
        this.collations = List.copyOf(collations);
        this.nestedFields = types.size() + nestedFieldsOf(types);
        if (nestedFields > MAX_NESTED_FIELDS) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error(
                    "a row can have at most %d fields, counting those of the rows in it", MAX_NESTED_FIELDS);
        }
    }

    private static int nestedFieldsOf(List<SqlType> types) {
        return types.stream()
                .mapToInt(type -> type instanceof RowType row ? row.nestedFields : nestedFieldsOf(type.parts()))
                .sum();
    }

    public static RowType anonymous(List<String> names, List<SqlType> types) {
        return new RowType(ANONYMOUS, names, types);
    }

    /** The type itself if it is that of a row, and otherwise null. */
    public static @Nullable RowType of(SqlType type) {
        return type.withoutModifiers() instanceof RowType row ? row : null;
    }

    /** Refuses anonymous rows as the type of a column or an attribute, since the catalog cannot name their type. */
    public static void requireStorable(String column, SqlType type) {
        if (RowShapes.isAnonymous(type)) {
            throw SqlState.INVALID_TABLE_DEFINITION.error("column \"%s\" has pseudo-type %s", column, type);
        }
    }

    public boolean isAnonymous() {
        return oid() == ANONYMOUS.oid();
    }

    /** Whether this is {@link #RECORD}. */
    @SuppressWarnings("ReferenceEquality") // The type of ROW() has no fields either.
    public boolean isShapeless() {
        return this == RECORD;
    }

    public int size() {
        return types.size();
    }

    public List<String> names() {
        return names;
    }

    @Override
    public List<SqlType> parts() {
        return types;
    }

    /** The same type for fields that have these collations, rather than those of their types. */
    public RowType withCollations(List<Collation> changed) {
        return new RowType(identity(), names, types, changed);
    }

    /** The collation of the field at a position from 0. */
    public Collation collationOf(int field) {
        return collations.get(field);
    }

    public void requireDistinctNames() {
        NameErrors.requireDistinctColumns(names);
    }

    @Override
    protected @Nullable List<String> partNames() {
        return isShapeless() ? null : names;
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        if (isAnonymous()) {
            throw SqlError.unsupported("input of anonymous composite types");
        }
        new RowText(data, start, length).parse(this, context).copyTo((BytesVector) target, row);
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        RowText.print(this, context, new UnpackedRow(this).read(source, row), out);
    }

    @Override
    public JsonShape jsonShape() {
        return JsonShape.DOCUMENT;
    }

    @Override
    public void printJson(TextContext context, Vector source, int row, TextBuffer out) {
        printJson(context, source, row, ",", out);
    }

    /** Appends the row as an object, with this between its members. */
    public void printJson(TextContext context, Vector source, int row, String separator, TextBuffer out) {
        Vector[] fields = new UnpackedRow(this).read(source, row);
        out.append('{');
        for (int field = 0; field < fields.length; field++) {
            Bytes name = Bytes.utf8(names.get(field));
            JsonValue.quote(name.array(), 0, name.length(), field == 0 ? out : out.append(separator));
            new JsonForm(types.get(field), context).print(fields[field], 0, out.append(':'));
        }
        out.append('}');
    }

    @Override
    public ValueOrder order() {
        return new RowOrder(this);
    }

    /** NULL fields leave no trace, so that a stored row keeps its hash partition when its type gains a field. */
    @Override
    public ValueHash hash() {
        UnpackedRow unpacked = new UnpackedRow(this);
        ValueHash[] hashes = types.stream().map(SqlType::hash).toArray(ValueHash[]::new);
        return (rows, row) -> {
            Vector[] fields = unpacked.read(rows, row);
            long hash = 0;
            for (int field = 0; field < fields.length; field++) {
                if (!fields[field].isNull(0)) {
                    hash = RowHasher.combine(hash + field + 1, hashes[field].of(fields[field], 0));
                }
            }
            return hash;
        };
    }

    @Override
    public KeyEncoding keyEncoding() {
        return new RowEncoding(this);
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.unlimited(isAnonymous() ? Types.OTHER : Types.STRUCT, String.class);
    }

    @Override
    public String fingerprint() {
        return super.fingerprint()
                + (isShapeless()
                        ? ""
                        : names.stream().map(name -> name.length() + name).toList());
    }
}
