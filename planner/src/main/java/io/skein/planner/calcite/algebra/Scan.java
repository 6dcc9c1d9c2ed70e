package io.skein.planner.calcite.algebra;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.plan.TableRead;
import io.skein.core.type.builtin.BuiltinTypes;
import java.util.List;
import org.apache.calcite.plan.Convention;
import org.apache.calcite.plan.RelOptAbstractTable;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;

/** Reads every column of a table and then, for a statement that changes the rows, the row's id. */
public final class Scan extends TableScan {
    private final TableDefinition definition;
    private final String alias;

    public Scan(RelOptCluster cluster, TableDefinition definition, String alias, boolean withRowId) {
        super(cluster, cluster.traitSetOf(Convention.NONE), List.of(), new Table(definition, withRowId));
        this.definition = definition;
        this.alias = alias;
    }

    public TableDefinition definition() {
        return definition;
    }

    public String alias() {
        return alias;
    }

    /** The position in the table of a column of this node, or {@link TableRead#ROW_ID}. */
    public int position(int column) {
        return column < definition.columns().size() ? column : TableRead.ROW_ID;
    }

    @Override
    public RelWriter explainTerms(RelWriter writer) {
        return super.explainTerms(writer)
                .item("alias", alias)
                .item("columns", getRowType().getFieldCount());
    }

    /** The table as Calcite wants it. It tells of no keys or statistics; those come from the definition. */
    private static final class Table extends RelOptAbstractTable {
        @SuppressWarnings("NullAway") // Nothing is looked up through Calcite, so there is no schema.
        Table(TableDefinition definition, boolean withRowId) {
            super(null, definition.name().name() + "#" + definition.id(), rowType(definition, withRowId));
        }

        private static RelDataType rowType(TableDefinition definition, boolean withRowId) {
            RelDataTypeFactory.Builder row = Types.FACTORY.builder();
            for (ColumnDefinition column : definition.columns()) {
                row.add(column.name(), Types.of(column.type(), !column.notNull()));
            }
            if (withRowId) {
                row.add("ctid", Types.of(BuiltinTypes.BIGINT, false));
            }
            return row.uniquify().build();
        }
    }
}
