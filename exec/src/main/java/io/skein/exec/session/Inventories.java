package io.skein.exec.session;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.error.SqlError;
import io.skein.core.source.ExternalTable;
import io.skein.core.source.Externals;
import io.skein.core.type.SqlType;
import io.skein.core.type.zone.Zone;
import io.skein.exec.database.Instance;
import io.skein.exec.replication.SubscriptionViews;
import io.skein.exec.source.system.Inventory;
import io.skein.exec.source.system.SystemViews;
import io.skein.planner.bind.Binder;
import io.skein.planner.bind.SearchPath;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.parse.SqlText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives the system views and JDBC's metadata what only the binder knows. */
public final class Inventories {
    private Inventories() {}

    /** The system views of a database. */
    public static Map<QualifiedName, ExternalTable> systemViews(Instance instance) {
        Map<QualifiedName, ExternalTable> views = new HashMap<>(SubscriptionViews.of(instance.subscriptions()));
        views.putAll(SystemViews.of(
                request -> of(
                        request.snapshot().catalog(),
                        instance.externals(),
                        request.environment().session().searchPath()),
                instance.activity(),
                instance.budget()));
        return views;
    }

    static Inventory of(Catalog catalog, Externals externals, List<String> searchPath) {
        Binder binder = new Binder(catalog, externals, searchPath, Zone.UTC, () -> {});
        return new Inventory(
                catalog,
                externals.tables(),
                searchPath,
                new SearchPath(catalog, searchPath)::show,
                view -> columnTypes(view.name(), binder));
    }

    private static List<SqlType> columnTypes(QualifiedName view, Binder binder) {
        String name = SqlText.identifier(view.schema()) + "." + SqlText.identifier(view.name());
        try {
            return binder.bind(Parser.parseQuery("SELECT * FROM " + name), List.of())
                    .columnTypes();
        } catch (SqlError unreadable) {
            // A view of a file or an object that is gone has no columns to tell, and must not hide those of the others.
            return List.of();
        }
    }
}
