package io.skein.planner.bind;

import io.skein.core.catalog.StoredSql;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeKind;
import io.skein.core.type.user.UserType;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.planner.sql.parse.DefinitionText;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.Sourced;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Notes what the parts of a definition's text mean while it is bound, and then spells them so that they mean the same in
 * any session: {@code 'today'} becomes {@code '2027-01-02'::date}.
 */
final class TextMeaning {
    private static final Map<TypeKind, Pattern> BARE_LITERALS =
            Map.of(TypeKind.INTEGER, Pattern.compile("[0-9]+"), TypeKind.NUMERIC, Pattern.compile("[0-9]+[.][0-9]+"));

    /** Which literals get a cast, by which they keep their type when a column's changes. */
    enum Typing {
        /** For a view, whose columns cannot change, and where a cast would rename a column of the result. */
        NONE,
        /** For a default, where a number takes its column's type only when it is assigned. */
        STRINGS,
        /** For a check, so that {@code price / 2} does not become a division of integers. */
        STRINGS_AND_NUMBERS
    }

    private final Zone zone;
    private final Function<Expr, @Nullable Object> evaluation;

    // By position in the statement.
    private final Map<Integer, List<Expr>> readings = new HashMap<>();
    private final Set<Integer> castOperands = new HashSet<>();
    private final Map<Integer, String> schemas = new HashMap<>();

    private final Set<Long> objects = new LinkedHashSet<>();

    /** @param evaluation gives the datum of a literal that reads the clock, or null to leave it as it is written */
    TextMeaning(Zone zone, Function<Expr, @Nullable Object> evaluation) {
        this.zone = zone;
        this.evaluation = evaluation;
    }

    void noteReading(Expr value, int position) {
        readings.computeIfAbsent(position, first -> new ArrayList<>()).add(value);
    }

    void noteCastOperand(int position) {
        castOperands.add(position);
    }

    /** Notes where the search path found a table that the database does not store, and so cannot know by an id. */
    void noteSchema(String schema, int position) {
        schemas.put(position, schema);
    }

    /** Notes that the name at a position means the type or the function with an id. */
    void noteObject(long id, int position) {
        schemas.put(position, DefinitionText.schemaOfType(id));
        objects.add(id);
    }

    /** The text with its literals and names as they were understood. */
    StoredSql fix(Sourced<?> source, Typing casts, SearchPath path) {
        Map<Integer, String> strings = new HashMap<>();
        Map<Integer, String> numbers = new HashMap<>();
        Map<Integer, String> types = new HashMap<>();
        readings.forEach((position, values) -> {
            SqlType type = values.get(0).type().withoutModifiers();
            boolean oneType = values.stream()
                    .allMatch(value -> value.type().withoutModifiers().equals(type));
            boolean bare = !castOperands.contains(position);
            UserType user = UserType.within(type);
            String sql =
                    oneType ? spell(values.get(0), bare && user == null && casts != Typing.NONE) : spellForAll(values);
            if (sql != null) {
                strings.put(position - source.position(), sql);
            }
            if (oneType && user != null) {
                // The cast lets RENAME VALUE find the literal.
                types.put(position - source.position(), TypeResolver.storedName(type));
                objects.add(user.id());
            } else if (oneType && bare && casts == Typing.STRINGS_AND_NUMBERS) {
                numbers.put(position - source.position(), type.toString());
            }
        });
        Map<Integer, String> qualifiers = new HashMap<>();
        schemas.forEach((position, schema) -> qualifiers.put(position - source.position(), schema));
        return path.fixSequences(DefinitionText.respell(source.text(), strings, numbers, types, qualifiers), objects);
    }

    private @Nullable String spell(Expr value, boolean typed) {
        String text = print(value, Zone.UTC);
        if (text == null) {
            return null;
        }
        return typed ? withType(text, value.type().withoutModifiers()) : SqlText.string(text);
    }

    /**
     * A literal that is compared with values of several types, as in {@code 'now' BETWEEN day AND moment}, is read as each.
     * The longest of its spellings in the session's zone has the date, time and offset that any of them needs.
     */
    private @Nullable String spellForAll(List<Expr> values) {
        return values.stream()
                .filter(value -> value.type().category() == TypeCategory.DATE_TIME)
                .flatMap(value -> Stream.ofNullable(print(value, zone)))
                .max(Comparator.comparingInt(String::length))
                .map(SqlText::string)
                .orElse(null);
    }

    private @Nullable String print(Expr value, Zone in) {
        Object datum = value instanceof Expr.Constant constant ? constant.value() : evaluation.apply(value);
        return datum == null ? null : TextForm.of(value.type(), in).print(datum);
    }

    /** As PostgreSQL shows a constant, which is without a cast where its spelling tells the type. */
    private static String withType(String text, SqlType type) {
        if (type.kind() == TypeKind.BOOLEAN) {
            return Boolean.toString(text.startsWith("t"));
        }
        Pattern bare = BARE_LITERALS.get(type.kind());
        if (bare != null && bare.matcher(text).matches()) {
            return text;
        }
        // A cast to "character" would cut the value to one.
        return SqlText.string(text) + "::" + type.toString().replaceFirst("^character(?! varying)", "bpchar");
    }
}
