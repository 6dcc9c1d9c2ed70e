package io.skein.planner.sql.parse;

import io.skein.core.catalog.ForeignKey.Action;
import io.skein.planner.sql.syntax.ColumnDeclaration;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Definition.LikePart;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Sourced;
import io.skein.planner.sql.syntax.TableConstraint;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The columns and constraints of a table. */
final class TableElementGrammar {
    private static final Set<String> CONSTRAINT_WORDS = Keywords.words("constraint primary unique check foreign not");
    private static final Set<String> LIKE_PARTS_WITHOUT_EFFECT =
            Keywords.words("comments compression generated statistics storage");

    private TableElementGrammar() {}

    static Definition table(Tokens in, WrittenName name, boolean ifNotExists) {
        List<ColumnDeclaration> columns = new ArrayList<>();
        List<Definition.Like> like = new ArrayList<>();
        List<TableConstraint> constraints = new ArrayList<>();
        in.expect("(");
        for (boolean more = !in.at(")"); more; more = in.accept(",")) {
            if (in.accept("like")) {
                like.add(new Definition.Like(in.qualifiedName(), columns.size(), likeParts(in)));
            } else if (atConstraint(in)) {
                constraints.add(constraint(in));
            } else {
                columns.add(ColumnGrammar.column(in));
            }
        }
        in.expect(")");
        in.refuse("INHERITS", "inherits");

        return new Definition.CreateTable(
                name,
                ifNotExists,
                List.copyOf(columns),
                List.copyOf(like),
                List.copyOf(constraints),
                PartitionGrammar.key(in),
                OptionGrammar.storageOptions(in));
    }

    private static List<LikePart> likeParts(Tokens in) {
        Set<LikePart> included = EnumSet.noneOf(LikePart.class);
        while (in.at("including") || in.at("excluding")) {
            boolean including = in.next().is("including");
            if (in.peek().isAnyOf(LIKE_PARTS_WITHOUT_EFFECT)) {
                in.next();
                continue;
            }
            List<LikePart> parts =
                    in.accept("all") ? List.of(LikePart.values()) : List.of(in.expectOneOf(LikePart.values()));
            parts.forEach(including ? included::add : included::remove);
        }
        return List.copyOf(included);
    }

    static boolean atConstraint(Tokens in) {
        return in.peek().isAnyOf(CONSTRAINT_WORDS) || in.at("exclude", "(") || in.at("exclude", "using");
    }

    static TableConstraint constraint(Tokens in) {
        String name = constraintName(in);
        in.refuse("an exclusion constraint", "exclude");
        in.refuse("NOT NULL as a table constraint", "not", "null");
        if (in.at("check")) {
            return check(in, name);
        }
        if (in.accept("foreign", "key")) {
            return references(in, name, in.parenthesizedList(Tokens::identifier));
        }
        return key(in, name, null);
    }

    static @Nullable String constraintName(Tokens in) {
        return in.accept("constraint") ? in.identifier().name() : null;
    }

    /** PRIMARY KEY or UNIQUE, on the given column or else on the columns that it lists. */
    static TableConstraint key(Tokens in, @Nullable String name, @Nullable Identifier column) {
        boolean primary = !in.accept("unique");
        if (primary) {
            in.expect("primary", "key");
        }
        distinctNulls(in);
        in.refuse("a constraint USING INDEX", "using", "index");
        List<Identifier> columns = column == null ? in.parenthesizedList(Tokens::identifier) : List.of(column);
        in.refuse("INCLUDE", "include");
        attributes(in);
        return new TableConstraint.Key(name, primary, columns);
    }

    static void distinctNulls(Tokens in) {
        in.refuse("NULLS NOT DISTINCT", "nulls", "not", "distinct");
        in.accept("nulls", "distinct");
    }

    static TableConstraint check(Tokens in, @Nullable String name) {
        Sourced<Expression> condition = checkCondition(in);
        attributes(in);
        return new TableConstraint.Check(name, condition);
    }

    static Sourced<Expression> checkCondition(Tokens in) {
        in.expect("check");
        return in.parenthesized(inside -> inside.sourced(ExpressionGrammar::expression));
    }

    static TableConstraint references(Tokens in, @Nullable String name, List<Identifier> columns) {
        in.expect("references");
        WrittenName parent = in.qualifiedName();
        List<Identifier> parentColumns = in.optionalColumns();
        in.refuse("MATCH PARTIAL", "match", "partial");
        boolean matchFull = !in.accept("match", "simple") && in.accept("match", "full");
        Action onDelete = Action.NO_ACTION;
        Action onUpdate = Action.NO_ACTION;
        List<Identifier> setOnDelete = List.of();
        while (in.accept("on")) {
            if (in.accept("delete")) {
                onDelete = in.expectOneOf(Action.values());
                boolean sets = onDelete == Action.SET_NULL || onDelete == Action.SET_DEFAULT;
                setOnDelete = sets ? in.optionalColumns() : List.of();
            } else {
                in.expect("update");
                onUpdate = in.expectOneOf(Action.values());
                in.refuse("a column list for ON UPDATE", "(");
            }
        }
        attributes(in);
        return new TableConstraint.ForeignKey(
                name, columns, parent, parentColumns, matchFull, onDelete, setOnDelete, onUpdate);
    }

    /** Every constraint is checked at once and for every row, so only the attributes that say so pass. */
    private static void attributes(Tokens in) {
        do {
            in.refuse("a deferrable constraint", "deferrable");
            in.refuse("a deferrable constraint", "initially", "deferred");
            in.refuse("NOT VALID", "not", "valid");
            in.refuse("NOT ENFORCED", "not", "enforced");
        } while (in.accept("not", "deferrable")
                || in.accept("initially", "immediate")
                || in.accept("no", "inherit")
                || in.accept("enforced"));
    }
}
