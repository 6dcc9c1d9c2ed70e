package io.skein.planner.bind.bound;

import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.planner.sql.syntax.WithList.Materialization;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A query that WITH names. Once the whole statement is bound, it knows whether it is to be inlined. */
public final class CommonTable {
    /** In a chain of queries that each read the last twice, inlining would double the plan at every step. */
    private static final int MOST_COPIED_NODES = 128;

    private final int number;
    private final String name;
    private final Relational query;
    private final Materialization materialization;
    private final Set<Expr.Column> freeVariables;
    private final Volatility volatility;
    private final boolean writes;
    /** The size of its query with all that it reads inlined, counted to just beyond what may be copied. */
    private final int inlinedNodes;

    private int readers;

    /** Whether it is large, and would be inlined in more places than one. */
    private boolean costlyToInline;

    public CommonTable(int number, String name, Relational query, Materialization materialization, boolean writes) {
        this.number = number;
        this.name = name;
        this.query = query;
        this.materialization = materialization;
        this.freeVariables = query.freeVariables();
        this.volatility = query.volatility();
        this.writes = writes;
        this.inlinedNodes = inlinedNodes(query);
    }

    public int number() {
        return number;
    }

    public String name() {
        return name;
    }

    public Relational query() {
        return query;
    }

    Set<Expr.Column> freeVariables() {
        return freeVariables;
    }

    Volatility volatility() {
        return volatility;
    }

    /** This table, with all its readers, for another query of the same columns. */
    public CommonTable withQuery(Relational other) {
        CommonTable copy = new CommonTable(number, name, other, materialization, writes);
        copy.readers = readers;
        copy.costlyToInline = costlyToInline;
        return copy;
    }

    public Relational read(List<Expr.Column> columns) {
        readers++;
        return new Relational.CommonScan(this, columns);
    }

    /** Whether it runs once and its rows are kept. Otherwise each reader, if it has any, runs its query. */
    public boolean isMaterialized() {
        if (writes || readers == 0) {
            return writes;
        }
        // Kept rows that depend on an outer row would stand in the way of decorrelation.
        return volatility.isAtLeast(Volatility.VOLATILE)
                || costlyToInline
                || (freeVariables.isEmpty()
                        && switch (materialization) {
                            case MATERIALIZED -> true;
                            case NOT_MATERIALIZED -> false;
                            case DEFAULT -> readers > 1;
                        });
    }

    /** Whether its query must run as it is written, whatever its readers need. */
    public boolean isFenced() {
        return writes || volatility.isAtLeast(Volatility.VOLATILE) || materialization == Materialization.MATERIALIZED;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CommonTable table
                && number == table.number
                && name.equals(table.name)
                && isMaterialized() == table.isMaterialized()
                && isFenced() == table.isFenced()
                && query.equals(table.query);
    }

    @Override
    public int hashCode() {
        return number;
    }

    /**
     * Finds the large tables of one WITH that occur more than once in its body and its queries. The readers do not tell,
     * since a subquery that is bound once may stand in several places.
     */
    public static void findCostlyToInline(List<CommonTable> tables, Relational body) {
        IdentityHashMap<CommonTable, Boolean> seen = new IdentityHashMap<>();
        tables.stream()
                .filter(table -> table.inlinedNodes > MOST_COPIED_NODES)
                .forEach(table -> seen.put(table, false));
        if (seen.isEmpty()) {
            return;
        }

        Stream.concat(Stream.of(body), tables.stream().map(CommonTable::query))
                .forEach(query -> query.forEachNode(node -> {
                    if (node instanceof Relational.CommonScan scan
                            && Boolean.TRUE.equals(seen.replace(scan.table(), true))) {
                        scan.table().costlyToInline = true;
                    }
                }));
    }

    private static int inlinedNodes(Relational query) {
        LongAdder nodes = new LongAdder();
        query.forEachNode(
                node -> nodes.add(node instanceof Relational.CommonScan scan ? scan.table().inlinedNodes : 1));
        return (int) Math.min(nodes.sum(), MOST_COPIED_NODES + 1);
    }
}
