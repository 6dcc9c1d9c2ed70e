package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Query;
import java.util.List;

/** Binds the items of FROM. */
final class FromBinder {
    private final Scope scope;

    /**
     * One or more FROM items.
     *
     * @param sources all that names can find in them
     */
    record Bound(Relational relation, List<Source> sources) {
        static Bound of(Relational relation, Source source) {
            return new Bound(relation, List.of(source));
        }

        /** What {@code *} stands for. */
        List<Field> fields() {
            return sources.stream()
                    .filter(Source::exposed)
                    .flatMap(source -> source.fields().stream())
                    .toList();
        }
    }

    FromBinder(Scope scope) {
        this.scope = scope;
    }

    /** The items' cross join. Its sources start with those given, which come before the first item. */
    Bound bind(List<FromItem> items, List<Source> before) {
        Relational relation = new Relational.SingleRow();
        List<Source> sources = before;
        for (FromItem item : items) {
            Bound next = item(item, sources);
            sources = Source.combine(sources, next.sources, item.position());
            relation = relation instanceof Relational.SingleRow
                    ? next.relation
                    : JoinBinder.inner(relation, next.relation, Expr.Constant.TRUE);
        }
        return new Bound(relation, sources);
    }

    /** One item, which may read the sources to its left if it is lateral. */
    Bound item(FromItem item, List<Source> left) {
        return scope.context().relation(() -> byKind(item, left));
    }

    private Bound byKind(FromItem item, List<Source> left) {
        try {
            if (item instanceof FromItem.Table table) {
                return new TableBinder(scope).bind(table, null);
            }
            if (item instanceof FromItem.Sample sample) {
                return new TableBinder(scope).bind(sample.table(), sample);
            }
            if (item instanceof FromItem.Join join) {
                return new JoinBinder(scope).bind(join, left);
            }
            if (item instanceof FromItem.Function function) {
                Bound external = new ExternalBinder(scope.seeing(left)).function(function);
                return external != null ? external : new FunctionItemBinder(scope.seeing(left), function).bind();
            }
            FromItem.Derived derived = (FromItem.Derived) item;
            BoundQuery query =
                    new QueryBinder(scope.seeing(derived.lateral() ? left : List.of())).table(derived.query());
            boolean locked = !scope.level()
                    .lockingOf(derived.alias() == null ? "" : derived.alias().name())
                    .isEmpty();
            if (locked
                    && !(derived.query().body() instanceof Query.Values)
                    && derived.query().locking().isEmpty()) {
                throw SqlError.unsupported("FOR UPDATE or FOR SHARE on a subquery in FROM");
            }
            return Bound.of(query.input(), Source.of(null, query.fields()).aliased(derived.alias()));
        } catch (SqlError error) {
            throw error.at(item.position());
        }
    }
}
