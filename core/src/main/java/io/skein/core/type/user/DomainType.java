package io.skein.core.type.user;

import io.skein.core.type.Collation;
import io.skein.core.type.IntervalFields;
import io.skein.core.type.JavaForm;
import io.skein.core.type.JdbcType;
import io.skein.core.type.JsonShape;
import io.skein.core.type.KeyEncoding;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.ValueHash;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.array.ArrayType;
import io.skein.core.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A domain, whose values are held, compared and printed as those of its base. Like a modifier, it only restricts the values
 * of a type, so {@link #withoutModifiers} gives the base and functions take it as that. Its constraints are in the catalog,
 * and the binder adds them to each conversion to the domain.
 */
public final class DomainType extends SqlType {
    private final SqlType base;
    private final Collation collation;

    public DomainType(TypeIdentity identity, SqlType base, Collation collation) {
        super(identity, base.kind(), base.category(), base.layout());
        this.base = base;
        this.collation = collation;
    }

    /** The type with each domain, its elements' too, replaced by its base. Other modifiers stay. */
    public static SqlType strip(SqlType type) {
        if (type instanceof DomainType domain) {
            return strip(domain.base);
        }
        // An array of a domain over arrays is no array of that base, so such a domain stays.
        return type instanceof ArrayType
                        && type.elementType() instanceof DomainType element
                        && element.element() == null
                ? ArrayType.of(strip(element))
                : type;
    }

    public long id() {
        return UserType.idOf(oid());
    }

    public SqlType base() {
        return base;
    }

    @Override
    public Collation collation() {
        return collation;
    }

    @Override
    public List<SqlType> parts() {
        return List.of(base);
    }

    @Override
    public @Nullable SqlType element() {
        return base.element();
    }

    @Override
    public int precision() {
        return base.precision();
    }

    @Override
    public int scale() {
        return base.scale();
    }

    @Override
    public @Nullable IntervalFields fields() {
        return base.fields();
    }

    @Override
    public boolean hasModifiers() {
        return true;
    }

    @Override
    public SqlType withoutModifiers() {
        return base.withoutModifiers();
    }

    @Override
    public void applyModifiers(boolean explicit, Vector source, Vector target, int row) {
        base.applyModifiers(explicit, source, target, row);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        base.parse(context, data, start, length, target, row);
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        base.print(context, source, row, out);
    }

    @Override
    public char delimiter() {
        return base.delimiter();
    }

    @Override
    public JsonShape jsonShape() {
        return base.jsonShape();
    }

    @Override
    public void printJson(TextContext context, Vector source, int row, TextBuffer out) {
        base.printJson(context, source, row, out);
    }

    @Override
    public ValueOrder order() {
        return base.order();
    }

    @Override
    public ValueHash hash() {
        return base.hash();
    }

    @Override
    public @Nullable KeyEncoding keyEncoding() {
        return base.keyEncoding();
    }

    @Override
    public JdbcType jdbcType() {
        return base.jdbcType();
    }

    @Override
    public List<JavaForm<?>> javaForms() {
        return base.javaForms();
    }

    @Override
    public Class<?> javaClass() {
        return base.javaClass();
    }

    @Override
    public String toString() {
        return sqlName();
    }
}
