package io.skein.it.frameworks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import liquibase.Liquibase;
import liquibase.database.Database;
import liquibase.database.DatabaseFactory;
import liquibase.resource.ClassLoaderResourceAccessor;
import liquibase.snapshot.DatabaseSnapshot;
import liquibase.snapshot.SnapshotControl;
import liquibase.snapshot.SnapshotGeneratorFactory;
import liquibase.structure.DatabaseObject;
import liquibase.structure.core.ForeignKey;
import liquibase.structure.core.Sequence;
import liquibase.structure.core.Table;
import liquibase.structure.core.UniqueConstraint;
import liquibase.structure.core.View;
import org.junit.jupiter.api.Test;

class LiquibaseTest extends OnBothEngines {
    static {
        System.setProperty("liquibase.analytics.enabled", "false");
        System.setProperty("liquibase.showBanner", "false");
    }

    @Test
    void updatesTakesASnapshotAndDropsAll() throws Exception {
        ClassLoaderResourceAccessor files = new ClassLoaderResourceAccessor();
        Database database =
                DatabaseFactory.getInstance().openDatabase(url, null, null, driver, null, null, null, files);
        try (Liquibase liquibase = new Liquibase("frameworks/changelog.yaml", files, database)) {
            liquibase.update("");
            liquibase.update("");
            assertEquals(List.of("library", "loans"), list("SELECT id FROM databasechangelog ORDER BY orderexecuted"));

            DatabaseSnapshot snapshot = SnapshotGeneratorFactory.getInstance()
                    .createSnapshot(database.getDefaultSchema(), database, new SnapshotControl(database));
            assertEquals(
                    List.of("author", "book", "databasechangelog", "databasechangeloglock", "loan"),
                    names(snapshot, Table.class));
            assertEquals(List.of("book_author_id_fkey", "loan_book"), names(snapshot, ForeignKey.class));
            assertEquals(List.of("book_code_key", "one_loan"), names(snapshot, UniqueConstraint.class));
            assertEquals(List.of("overdue"), names(snapshot, View.class));
            assertEquals(List.of("tickets"), names(snapshot, Sequence.class));
            assertEquals(
                    "Before tax",
                    snapshot.get(new Table(null, "public", "book"))
                            .getColumn("price")
                            .getRemarks());

            liquibase.dropAll();
            assertEquals(List.of("binding", "isbn"), objects());
        }
    }

    private static List<String> names(DatabaseSnapshot snapshot, Class<? extends DatabaseObject> kind) {
        return snapshot.get(kind).stream().map(DatabaseObject::getName).sorted().toList();
    }
}
