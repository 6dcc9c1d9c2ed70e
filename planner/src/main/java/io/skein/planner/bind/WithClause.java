package io.skein.planner.bind;

import io.skein.core.error.SqlState;
import io.skein.planner.bind.bound.CommonTable;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Modification;
import io.skein.planner.sql.syntax.WithList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The queries that one WITH names. */
final class WithClause {
    private final Scope scope;
    private final List<CommonTable> bound = new ArrayList<>();
    private final Deque<WithQuery> underWay = new ArrayDeque<>();

    WithClause(WithList with, Scope outer) {
        Map<String, WithQuery> visible = new HashMap<>();
        this.scope = outer.nested(visible);
        Map<String, WithQuery> queries = new LinkedHashMap<>();
        for (WithList.CommonTable table : with.tables()) {
            Identifier name = table.name();
            if (queries.put(name.name(), new WithQuery(table, with.recursive(), this)) != null) {
                throw SqlState.DUPLICATE_ALIAS
                        .error("WITH query name \"%s\" specified more than once", name.name())
                        .at(name.position());
            }
            if (table.body() instanceof Modification && outer.outer() != null) {
                throw SqlState.FEATURE_NOT_SUPPORTED
                        .error("WITH clause containing a data-modifying statement must be at the top level")
                        .at(name.position());
            }
        }
        // Under RECURSIVE each query sees all of them, and one that is read ahead of its turn is bound then.
        if (with.recursive()) {
            visible.putAll(queries);
        }
        queries.forEach((name, query) -> {
            query.bindOnce();
            visible.put(name, query);
        });
    }

    Scope scope() {
        return scope;
    }

    void begin(WithQuery query) {
        underWay.push(query);
    }

    boolean isInnermost(WithQuery query) {
        return query.equals(underWay.peek());
    }

    void finish(CommonTable table) {
        underWay.pop();
        bound.add(table);
    }

    /** The body with these queries before it. A write stays on top, where its count of rows is looked for. */
    Relational around(Relational body) {
        if (body instanceof Relational.Write write) {
            return new Relational.Write(around(write.input()), write.lowering(), write.columns());
        }
        CommonTable.findCostlyToInline(bound, body);

        Relational whole = body;
        for (int table = bound.size() - 1; table >= 0; table--) {
            whole = new Relational.With(whole, bound.get(table));
        }
        return whole;
    }
}
