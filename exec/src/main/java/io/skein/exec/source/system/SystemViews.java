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
                standard("schemata", relations.schemata()),
                standard("tables", relations.tables()),
                standard("views", relations.views()),
                standard("sequences", relations.sequences()),
                standard("columns", ColumnsView.of(inventories)),
                standard("table_constraints", constraints.tableConstraints()),
                standard("key_column_usage", constraints.keyColumnUsage()),
                standard("constraint_column_usage", constraints.constraintColumnUsage()),
                standard("referential_constraints", constraints.referentialConstraints()),
                standard("check_constraints", constraints.checkConstraints()),
                standard("domains", types.domains()),
                standard("attributes", types.attributes()),
                standard("domain_constraints", types.domainConstraints()),
                catalog("pg_type", postgres.types()),
                catalog("pg_enum", types.labels()),
                catalog("pg_tables", postgres.tables()),
                catalog("pg_namespace", postgres.namespaces()),
                catalog("pg_class", postgres.classes()),
                catalog("pg_constraint", postgres.constraints()),
                own("pg_stat_activity", Backend.view(activity)),
                own("skein_queries", UsageViews.queries(activity)),
                own("skein_memory", UsageViews.memory(budget)),
                own("skein_tables", UsageViews.tables(inventories)));
    }

    /** A view that is found without a schema's name. */
    public static Map.Entry<QualifiedName, ExternalTable> own(String name, SystemView<?> view) {
        return entry(OWN, name, view);
    }

    private static Map.Entry<QualifiedName, ExternalTable> standard(String name, SystemView<?> view) {
        return entry(STANDARD, name, view.inCollationC());
    }

    private static Map.Entry<QualifiedName, ExternalTable> catalog(String name, SystemView<?> view) {
        return entry(OWN, name, view.inCollationC());
    }

    private static Map.Entry<QualifiedName, ExternalTable> entry(String schema, String name, SystemView<?> view) {
        return Map.entry(new QualifiedName(schema, name), view.toTable());
    }
}
