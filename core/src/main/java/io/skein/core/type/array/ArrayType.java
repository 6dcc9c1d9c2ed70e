package io.skein.core.type.array;

import io.skein.core.error.SqlState;
import io.skein.core.type.JdbcType;
import io.skein.core.type.JsonShape;
import io.skein.core.type.KeyEncoding;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.ValueHash;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.type.value.JsonForm;
import io.skein.core.type.value.TextForm;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.sql.Array;
import java.sql.Types;
import java.util.List;

/** An array of any other type. The dimensions and bounds belong to each value, and not to the type: they are packed into its bytes with the elements, as {@link ArrayValue} describes. */
public sealed class ArrayType extends SqlType permits SpacedArrayType {
    private final SqlType element;

    private ArrayType(SqlType element) {
        this(identityOfArray(element.identity()), element);
    }

    ArrayType(TypeIdentity identity, SqlType element) {
        super(identity, TypeKind.ARRAY, TypeCategory.ARRAY, Layout.BYTES);
        this.element = element;
    }

    public static SqlType of(SqlType element) {
        if (element instanceof ArrayType) {
            throw SqlState.UNDEFINED_OBJECT.error("could not find array type for data type %s", element);
        }
        return new ArrayType(element);
    }

    private static TypeIdentity identityOfArray(TypeIdentity element) {
        return new TypeIdentity(
                element.arrayOid(), 0, element.schema(), "_" + element.catalogName(), element.sqlName() + "[]");
    }

    @Override
    public SqlType element() {
        return element;
    }

    @Override
    public List<SqlType> parts() {
        return List.of(element);
    }

    @Override
    public boolean hasModifiers() {
        // An element is an array only if it is a domain over one, and then it must stay that domain.
        return element.element() == null && element.hasModifiers();
    }

    @Override
    public SqlType withoutModifiers() {
        return hasModifiers() ? of(element.withoutModifiers()) : this;
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        new ArrayParser(TextForm.of(element, context), data, start, length)
                .parse()
                .finish((BytesVector) target, row);
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        ArrayText.print(TextForm.of(element, context), (BytesVector) source, row, out);
    }

    @Override
    public void printJson(TextContext context, Vector source, int row, TextBuffer out) {
        ArrayText.printJson(new JsonForm(element, context), (BytesVector) source, row, ",", out);
    }

    @Override
    public JsonShape jsonShape() {
        return JsonShape.DOCUMENT;
    }

    @Override
    public ValueOrder order() {
        return new ArrayOrder(element);
    }

    @Override
    public ValueHash hash() {
        ValueHash elementHash = element.hash();
        Vector elements = Vector.of(element);
        return (vector, row) -> {
            int count = ArrayValue.unpack((BytesVector) vector, row, elements);
            long hash = count;
            for (int i = 0; i < count; i++) {
                hash = RowHasher.combine(hash, elements.isNull(i) ? RowHasher.NULL : elementHash.of(elements, i));
            }
            return hash;
        };
    }

    @Override
    public KeyEncoding keyEncoding() {
        return new ArrayEncoding(element);
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.unlimited(Types.ARRAY, Array.class);
    }

    @Override
    public Class<?> javaClass() {
        return element.javaClass().arrayType();
    }

    @Override
    public String toString() {
        return element + "[]";
    }
}
