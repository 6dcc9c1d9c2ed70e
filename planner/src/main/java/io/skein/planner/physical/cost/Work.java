package io.skein.planner.physical.cost;

import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Layout;
import java.util.List;

/** What each operator does for its rows, in units of cost. */
public final class Work {
    /** One pass of a simple kernel over one value. */
    public static final double VALUE = 0.01;

    public static final double OPEN_SCAN = 10;
    public static final double INDEX_DESCENT = 3;

    /** The size of a hash table that stays in the cache. */
    public static final double CACHED_ENTRIES = 50_000;

    private static final double HASH_INSERT = 0.12;
    private static final double HASH_LOOKUP = 0.04;
    private static final double CACHE_MISS = 0.4;
    private static final double CACHED_BYTES = 8 << 20;

    /** A string is longer than a number, and is reached through an offset. */
    private static final int STRING_WEIGHT = 4;

    private Work() {}

    /** How many values a row of these types is worth. */
    public static double width(List<SqlType> types) {
        double width = 0;
        for (SqlType type : types) {
            width += type.layout() == Layout.BYTES ? STRING_WEIGHT : 1;
        }
        return width;
    }

    /** Of evaluating an expression for one row. What reads no column is evaluated once a batch. */
    public static double of(Expr expr) {
        double work = 0;
        boolean readsColumn = false;
        for (Expr operand : expr.operands()) {
            double own = of(operand);
            readsColumn |= own > 0 || operand instanceof Expr.Column;
            work += own;
        }
        if (!readsColumn) {
            return 0;
        }
        boolean onStrings = expr.operands().get(0).type().layout() == Layout.BYTES;
        return work + VALUE * (onStrings ? STRING_WEIGHT : 1) * (expr instanceof Expr.Call ? 2 : 1);
    }

    public static double of(List<Expr> exprs) {
        double work = 0;
        for (Expr expr : exprs) {
            work += of(expr);
        }
        return work;
    }

    public static double copy(double rows, double width) {
        return rows * width * VALUE;
    }

    /** Of taking rows, value by value, from objects or from text. */
    public static double convert(double rows, double width) {
        return rows * (CACHE_MISS + 10 * VALUE * width);
    }

    /** Of reading rows through an index. Each column of a large table is a cache miss of its own. */
    public static double fetch(double rows, int columns, double tableBytes) {
        return rows * (tableBytes <= CACHED_BYTES ? 0.1 + 2 * VALUE * columns : CACHE_MISS * (1 + columns));
    }

    /**
     * Of finding the first {@code kept} of some rows in order. A row is stored and sorted if it is among the first of those
     * that came before it, so more are sorted than kept. The others mostly fail one comparison.
     */
    public static double sort(double rows, double kept, double width) {
        double sorted = kept * (1 + Math.log(rows / Math.max(kept, 1)));
        return rows * 2 * VALUE + sorted * (0.15 + 1.5 * VALUE * log2(kept) + 4 * VALUE * width * slowdown(kept));
    }

    /** Of a loser tree over some sorted inputs. */
    public static double merge(double rows, int inputs) {
        return rows * 1.5 * VALUE * log2(inputs);
    }

    public static double hashInsert(double entries, double width) {
        return entries * (HASH_INSERT * slowdown(entries) + 2 * VALUE * width);
    }

    /** Of adding groups to a table of some size. Their look-ups have found the slots already, so they are only appended. */
    public static double addGroups(double groups, double held, double width) {
        return groups * (HASH_LOOKUP * slowdown(held) + VALUE * width);
    }

    public static double hashLookup(double rows, double entries) {
        return rows * HASH_LOOKUP * slowdown(entries);
    }

    /** Of a hash join that holds one input, with so much beside its keys, and streams the other. */
    public static double hashJoin(double held, double payload, double streamed, double yielded) {
        return hashInsert(held, 2 + payload) + hashLookup(streamed, held) + copy(yielded, 4);
    }

    private static double slowdown(double entries) {
        return 1 + 2 * entries / (entries + 4 * CACHED_ENTRIES);
    }

    private static double log2(double value) {
        return Math.log(Math.max(value, 1)) / Math.log(2);
    }
}
