package io.skein.exec.operator.join;

import io.skein.core.plan.JoinCondition;
import io.skein.core.plan.Plan;
import io.skein.core.setting.Setting;
import io.skein.core.setting.Settings;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import java.util.List;
import java.util.function.ToIntFunction;

/** The key columns of one side of a hash join. */
final class JoinKeys {
    private static final long TABLE_SEED = 0x6a6f696e;

    private final List<SqlType> types;
    private final List<Integer> columns;
    private final int[] strictColumns;
    private final boolean colliding;
    private final RowHasher hasher;

    /** Whether the keys of both sides fit in the halves of a long. */
    private final boolean twoInts;

    private final LongVector packed = new LongVector();

    JoinKeys(Plan.HashJoin plan, List<SqlType> types, ToIntFunction<JoinCondition.Key> column, Settings settings) {
        List<JoinCondition.Key> keys = plan.condition().keys();
        this.types = types;
        this.columns = keys.stream().map(column::applyAsInt).toList();
        this.strictColumns =
                keys.stream().filter(key -> !key.nullsEqual()).mapToInt(column).toArray();
        this.colliding = settings.get(Setting.DEBUG_COLLIDING_HASHES);
        this.hasher = new RowHasher(types, columns, TABLE_SEED, colliding);
        this.twoInts = !colliding
                && keys.size() == 2
                && strictColumns.length == 2
                && keys.stream()
                        .allMatch(key -> isInt(plan.left().types().get(key.left()))
                                && isInt(plan.right().types().get(key.right())));
    }

    List<SqlType> types() {
        return types;
    }

    /** The key columns in which NULL matches nothing. */
    int[] strictColumns() {
        return strictColumns;
    }

    /** Whether the key is one integer that is never NULL in a match, and so can be its own code. */
    boolean isOneInteger() {
        return columns.size() == 1
                && strictColumns.length == 1
                && types.get(strictColumns[0]).layout() == Layout.LONG
                && !colliding;
    }

    /** Whether different keys without NULLs always have different codes. */
    boolean codesAreExact() {
        return columns.isEmpty() || isOneInteger() || twoInts;
    }

    /** A long for each row that is the same for equal keys. */
    long[] codes(Batch batch) {
        if (!twoInts) {
            return isOneInteger() ? integers(batch, 0) : hasher.hash(batch);
        }
        packed.reset(batch.size());
        long[] codes = packed.values();
        long[] upper = integers(batch, 0);
        long[] lower = integers(batch, 1);
        for (int row = 0; row < batch.size(); row++) {
            codes[row] = (upper[row] << Integer.SIZE) + lower[row];
        }
        return codes;
    }

    /** A hasher that is independent of the table's and of those of other depths. */
    RowHasher partitioner(int depth) {
        return new RowHasher(types, columns, TABLE_SEED + 1 + depth, colliding);
    }

    /** Lists the rows that can have a match, and returns how many. */
    int selectMatchable(Batch batch, int[] rows) {
        int count = batch.size();
        for (int row = 0; row < count; row++) {
            rows[row] = row;
        }
        for (int column : strictColumns) {
            if (batch.column(column).hasNulls()) {
                boolean[] nulls = batch.column(column).nulls();
                int kept = 0;
                for (int i = 0; i < count; i++) {
                    rows[kept] = rows[i];
                    kept += nulls[rows[i]] ? 0 : 1;
                }
                count = kept;
            }
        }
        return count;
    }

    private long[] integers(Batch batch, int key) {
        return ((LongVector) batch.column(strictColumns[key])).values();
    }

    private static boolean isInt(SqlType type) {
        return type.kind() == TypeKind.SMALLINT || type.kind() == TypeKind.INTEGER || type.kind() == TypeKind.DATE;
    }
}
