package io.skein.planner.sql.parse;

import io.skein.core.catalog.Deferral;
import io.skein.core.catalog.ForeignKey.Action;
import io.skein.core.error.SqlState;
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
    private static final Set<String> LIKE_PARTS_WITHOUT_EFFECT = Keywords.words("compression statistics storage");

    /** What may follow a constraint. */
    record Attributes(Deferral deferral, boolean validated) {}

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
        if (in.accept("not", "null")) {
            TableConstraint notNull = new TableConstraint.NotNull(name, in.identifier());
            in.refuse("NOT NULL that is NOT VALID", "not", "valid");
            attributes(in);
            return notNull;
        }
        if (in.at("check")) {
            return check(in, name);
        }
        if (in.accept("foreign", "key")) {
            return references(in, name, in.parenthesizedList(TableElementGrammar::keyColumn));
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
        boolean nullsEqual = !primary && IndexGrammar.nullsEqual(in);
        if (column == null && in.accept("using", "index")) {
            return new TableConstraint.KeyOfIndex(name, primary, in.identifier(), attributes(in).deferral);
        }
        List<Identifier> columns =
                column == null ? in.parenthesizedList(TableElementGrammar::keyColumn) : List.of(column);
        List<Identifier> included = IndexGrammar.included(in);
        OptionGrammar.storageOptions(in);
        if (in.accept("using", "index")) {
            OptionGrammar.defaultTablespace(in);
        }
        Attributes attributes = attributes(in);
        if (!attributes.validated) {
            throw in.unsupported("a key that is NOT VALID");
        }
        return new TableConstraint.Key(name, primary, columns, nullsEqual, included, attributes.deferral);
    }

    private static Identifier keyColumn(Tokens in) {
        if (in.at("period") && in.peek(1).isName()) {
            throw in.unsupported("a temporal key");
        }
        Identifier column = in.identifier();
        in.refuse("a temporal key", "without", "overlaps");
        return column;
    }

    static TableConstraint check(Tokens in, @Nullable String name) {
        Sourced<Expression> condition = checkCondition(in);
        Attributes attributes = attributes(in);
        if (attributes.deferral.isDeferrable()) {
            throw SqlState.FEATURE_NOT_SUPPORTED
                    .error("CHECK constraints cannot be marked DEFERRABLE")
                    .at(in.position());
        }
        return new TableConstraint.Check(name, condition, attributes.validated);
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
        Attributes attributes = attributes(in);
        return new TableConstraint.ForeignKey(
                name,
                columns,
                parent,
                parentColumns,
                matchFull,
                onDelete,
                setOnDelete,
                onUpdate,
                attributes.deferral,
                attributes.validated);
    }

    static Attributes attributes(Tokens in) {
        Boolean deferrable = null;
        boolean deferred = false;
        boolean validated = true;
        while (true) {
            in.refuse("NOT ENFORCED", "not", "enforced");
            if (in.at("deferrable") || in.at("not", "deferrable")) {
                deferrable = !in.accept("not");
                in.next();
            } else if (in.accept("initially", "deferred")) {
                deferred = true;
            } else if (in.accept("not", "valid")) {
                validated = false;
            } else if (!in.accept("initially", "immediate") && !in.accept("no", "inherit") && !in.accept("enforced")) {
                break;
            }
        }
        if (deferred && Boolean.FALSE.equals(deferrable)) {
            throw SqlState.SYNTAX_ERROR
                    .error("constraint declared INITIALLY DEFERRED must be DEFERRABLE")
                    .at(in.position());
        }
        return new Attributes(
                deferred
                        ? Deferral.INITIALLY_DEFERRED
                        : Boolean.TRUE.equals(deferrable) ? Deferral.INITIALLY_IMMEDIATE : Deferral.NOT_DEFERRABLE,
                validated);
    }
}
