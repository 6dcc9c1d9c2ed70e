package io.skein.exec.source.system;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.memory.MemoryBudget;
import io.skein.core.source.ExternalTable;
import java.util.Map;
import java.util.Set;

/** The views that every database has, by name. */
public final class SystemViews {
    private static final String STANDARD = "information_schema";
    private static final String OWN = "pg_catalog";
    public static final Set<String> SCHEMAS = Set.of(STANDARD, OWN);

    private SystemViews() {}

    public static Map<QualifiedName, ExternalTable> of(
            Inventory.Source inventories, Activity activity, MemoryBudget budget) {
        RelationViews relations = new RelationViews(inventories);
        ConstraintViews constraints = new ConstraintViews(inventories);
        PostgresViews postgres = new PostgresViews(inventories);
        TypeViews types = new TypeViews(inventories);
        return Map.ofEntries(
                entry(STANDARD, "schemata", relations.schemata()),
                entry(STANDARD, "tables", relations.tables()),
                entry(STANDARD, "views", relations.views()),
                entry(STANDARD, "sequences", relations.sequences()),
                entry(STANDARD, "columns", ColumnsView.of(inventories)),
                entry(STANDARD, "table_constraints", constraints.tableConstraints()),
                entry(STANDARD, "key_column_usage", constraints.keyColumnUsage()),
                entry(STANDARD, "constraint_column_usage", constraints.constraintColumnUsage()),
                entry(STANDARD, "referential_constraints", constraints.referentialConstraints()),
                entry(STANDARD, "check_constraints", constraints.checkConstraints()),
                entry(STANDARD, "domains", types.domains()),
                entry(STANDARD, "attributes", types.attributes()),
                entry(STANDARD, "domain_constraints", types.domainConstraints()),
                own("pg_type", postgres.types()),
                own("pg_enum", types.labels()),
                own("pg_tables", postgres.tables()),
                own("pg_namespace", postgres.namespaces()),
                own("pg_class", postgres.classes()),
                own("pg_constraint", postgres.constraints()),
                own("pg_stat_activity", Backend.view(activity)),
                own("skein_queries", UsageViews.queries(activity)),
                own("skein_memory", UsageViews.memory(budget)),
                own("skein_tables", UsageViews.tables(inventories)));
    }

    /** A view that is found without a schema's name. */
    public static Map.Entry<QualifiedName, ExternalTable> own(String name, SystemView<?> view) {
        return entry(OWN, name, view);
    }

    private static Map.Entry<QualifiedName, ExternalTable> entry(String schema, String name, SystemView<?> view) {
        return Map.entry(new QualifiedName(schema, name), view.toTable());
    }
}
