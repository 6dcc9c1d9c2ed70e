package io.skein.core.type;

import io.skein.core.error.SqlState;
import io.skein.core.vector.LaidOut;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.sql.Types;
import java.util.List;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The descriptor of a type, with its modifiers. It is immutable, and threads share it.
 *
 * <p>A subclass must say how its values are read and printed. All else has a default: values order, hash and make keys
 * as their layout does, and are strings in JSON, JDBC and Java. An operator asks for what it needs once, when it is
 * set up, and its kernels then see only vectors.
 */
public abstract non-sealed class SqlType implements TypePattern, LaidOut {
    /** The precision of a type that states none. */
    public static final int ANY = -1;

    private final TypeIdentity identity;
    private final TypeKind kind;
    private final TypeCategory category;
    private final Layout layout;

    protected SqlType(TypeIdentity identity, TypeCategory category, Layout layout) {
        this(identity, TypeKind.OTHER, category, layout);
    }

    protected SqlType(TypeIdentity identity, TypeKind kind, TypeCategory category, Layout layout) {
        this.identity = identity;
        this.kind = kind;
        this.category = category;
        this.layout = layout;
    }

    public final TypeIdentity identity() {
        return identity;
    }

    public final int oid() {
        return identity.oid();
    }

    /** The name in PostgreSQL's catalog, such as {@code int4}, or {@code _int4} for its array. */
    public final String catalogName() {
        return identity.catalogName();
    }

    /** The name in messages, without modifiers. */
    public final String sqlName() {
        return identity.sqlName();
    }

    public final TypeKind kind() {
        return kind;
    }

    public final TypeCategory category() {
        return category;
    }

    @Override
    public final Layout layout() {
        return layout;
    }

    /** Whether this type wins where a call or a common type could be any of its category. */
    public boolean isPreferred() {
        return false;
    }

    /** The collation of a column that names none, and of a value that is not made from other strings. */
    public Collation collation() {
        return element() == null ? Collation.UNICODE : elementType().collation();
    }

    /** The type whose comparison operators this one uses, and so the type of an untyped string that it is compared with. */
    public SqlType comparedAs() {
        return this;
    }

    /** The types that this one is made of: an array's element, a row's fields, a range's subtype or a domain's base. */
    public List<SqlType> parts() {
        return List.of();
    }

    /** The names of the parts, which tell apart types that share an OID, as anonymous rows do; null if there are none. */
    protected @Nullable List<String> partNames() {
        return null;
    }

    /** The type of the elements; null unless this is an array. */
    public @Nullable SqlType element() {
        return null;
    }

    public final SqlType elementType() {
        return Objects.requireNonNull(element(), "not an array");
    }

    /** Whether it is one of the fixed types that every database has. Only such a type may be kept in a static cache. */
    public final boolean isBuiltIn() {
        return oid() < TypeIdentity.FIRST_USER_OID
                && partNames() == null
                && parts().stream().allMatch(SqlType::isBuiltIn);
    }

    /** The digits of a numeric, the length of a string or the fractional digits of a time; or {@link #ANY}. */
    public int precision() {
        return ANY;
    }

    /** The scale of a numeric that has a precision; otherwise 0. */
    public int scale() {
        return 0;
    }

    /** The qualifier of an interval that has one. */
    public @Nullable IntervalFields fields() {
        return null;
    }

    public final boolean hasPrecision() {
        return precision() != ANY;
    }

    /** Whether a value must pass through {@link #applyModifiers} to be of this type. */
    public boolean hasModifiers() {
        return hasPrecision() || fields() != null;
    }

    /** This type with the numbers that follow its name in SQL, of which there is at least one. They are checked. */
    public SqlType withModifiers(List<Integer> modifiers) {
        throw SqlState.SYNTAX_ERROR.error("type modifier is not allowed for type \"%s\"", catalogName());
    }

    /** This type with one modifier, or with none for {@link #ANY}. */
    public final SqlType withPrecision(int precision) {
        return precision == ANY ? withoutModifiers() : withModifiers(List.of(precision));
    }

    public SqlType withoutModifiers() {
        return this;
    }

    /**
     * Copies a value that is not NULL, and makes it obey the modifiers. Only scalar types that have some are asked.
     *
     * @param explicit whether a string that is too long is cut rather than refused
     */
    public void applyModifiers(boolean explicit, Vector source, Vector target, int row) {
        throw new IllegalStateException(this + " has no modifiers");
    }

    /** Reads text into a row that is not marked NULL, and applies the modifiers as an assignment would. */
    public abstract void parse(TextContext context, byte[] data, int start, int length, Vector target, int row);

    /** Appends the text of a value that is not NULL. */
    public abstract void print(TextContext context, Vector source, int row, TextBuffer out);

    /** What stands between its values in the text of an array. */
    public char delimiter() {
        return ',';
    }

    /** Whether {@link #parse} uses its context, so that a cast from text is not immutable. */
    public boolean parsesByContext() {
        return parts().stream().anyMatch(SqlType::parsesByContext);
    }

    /** Whether the value of this text may depend on the clock or the catalog, so that a cached plan must not keep it. */
    public boolean readsClock(String text) {
        return parts().stream().anyMatch(part -> part.readsClock(text));
    }

    /** Whether {@link #print} uses its context, so that a cast to text is not immutable. */
    public boolean printsByContext() {
        return parts().stream().anyMatch(SqlType::printsByContext);
    }

    public JsonShape jsonShape() {
        return JsonShape.STRING;
    }

    /** Appends what {@code to_json} makes of a value that is not NULL, before any quoting. */
    public void printJson(TextContext context, Vector source, int row, TextBuffer out) {
        print(context, source, row, out);
    }

    /** Whether SQL may compare, sort and group its values. */
    public boolean isComparable() {
        return parts().stream().allMatch(SqlType::isComparable);
    }

    /**
     * A type that overrides this overrides {@link #keyEncoding} too, and {@link #hash} if equal values can differ. Only
     * bytes may be equal though they differ: joins and groups take two longs to be equal just when they are the same.
     */
    public ValueOrder order() {
        return ValueOrder.ofLayout(layout);
    }

    /** Hash partitions are placed by it, so it is a file format. */
    public ValueHash hash() {
        return ValueHash.ofLayout(layout);
    }

    /** Null if keys are made as for the layout, or as for text. */
    public @Nullable KeyEncoding keyEncoding() {
        return null;
    }

    /** Whether a fast path may order values by their layout alone: as longs, as numbers or as unsigned bytes. */
    public final boolean ordersAsLayout() {
        return order() == ValueOrder.ofLayout(layout);
    }

    /** Whether a fast path may test values for equality, and hash them, by their layout alone. */
    public final boolean equalsAsLayout() {
        return hash() == ValueHash.ofLayout(layout);
    }

    /** Whether a value that is relabelled from one type to the other keeps its place in the order. */
    public final boolean ordersLike(SqlType other) {
        if (element() != null && other.element() != null) {
            return elementType().ordersLike(other.elementType());
        }
        return order() == other.order() || isSameTypeAs(other);
    }

    /**
     * How far apart the longs of two values are that differ by so many microseconds. Null unless the type is a time of day,
     * for which that is all that a RANGE frame needs to know.
     */
    public @Nullable LongUnaryOperator clockDistance() {
        return null;
    }

    /** Whether its values are amounts of money, as JDBC asks. */
    public boolean isCurrency() {
        return false;
    }

    public JdbcType jdbcType() {
        return JdbcType.unlimited(Types.OTHER, String.class);
    }

    /** The Java classes that its values convert to besides their text, the most natural first. The list is a constant. */
    public List<JavaForm<?>> javaForms() {
        return List.of();
    }

    public final @Nullable JavaForm<?> javaForm(Class<?> javaClass) {
        List<JavaForm<?>> forms = javaForms();
        for (int at = 0; at < forms.size(); at++) {
            if (forms.get(at).javaClass() == javaClass) {
                return forms.get(at);
            }
        }
        return null;
    }

    /** The class that holds its values most naturally in the Java API. */
    public Class<?> javaClass() {
        return javaForms().isEmpty() ? String.class : javaForms().get(0).javaClass();
    }

    /** Whether the two are equal but for their modifiers. */
    public final boolean isSameTypeAs(SqlType other) {
        return withoutModifiers().equals(other.withoutModifiers());
    }

    /**
     * Text that differs between two descriptors that behave differently. Equality goes by OID, but databases reuse OIDs
     * and users alter their types, so whatever is shared beyond one version of one catalog is keyed by this. A type
     * that users define adds its definition, such as its labels.
     */
    public String fingerprint() {
        if (oid() < TypeIdentity.FIRST_USER_OID && parts().isEmpty()) {
            return toString();
        }
        return this + "#" + oid() + parts().stream().map(SqlType::fingerprint).toList();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof SqlType type
                        && oid() == type.oid()
                        && precision() == type.precision()
                        && scale() == type.scale()
                        && fields() == type.fields()
                        && parts().equals(type.parts())
                        && Objects.equals(partNames(), type.partNames()));
    }

    @Override
    public final int hashCode() {
        return 31 * oid() + precision();
    }

    /** The type as PostgreSQL spells it, with its modifiers. */
    @Override
    public String toString() {
        return hasPrecision() ? sqlName() + "(" + precision() + ")" : sqlName();
    }
}
