package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.planner.bind.Binder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a change to the fields of a row type that a stored text cannot follow. Views, defaults and checks are bound
 * again at each use, and they select fields by name and fill them by position. So each one that may use the type is bound
 * both as things were and as they are now, and must still be valid and give the same columns.
 */
final class RowTypeUsers {
    private final Workspace workspace;
    private final Catalog before;
    private final Binder binderBefore;

    /** To be made before the change, once what it changes is locked. */
    RowTypeUsers(Workspace workspace) {
        this.workspace = workspace;
        this.before = workspace.catalog();
        this.binderBefore = workspace.binder();
    }

    /** Checks the users of a composite type, a view, or a table and its partitions. */
    void requireUnharmed(Relation old) {
        // The columns of partitions change only with their parent's, so most statements need not visit them.
        List<? extends Relation> family = old instanceof TableDefinition table && hasOtherColumnsNow(table)
                ? before.treeOf(table).tables()
                : List.of(old);
        Map<Long, Relation> users = new LinkedHashMap<>();
        family.stream().filter(this::hasOtherFieldsNow).forEach(changed -> addWithUsers(changed, users));
        if (old instanceof ViewDefinition) {
            // A view that is replaced may well gain columns.
            users.remove(old.id());
        }
        for (Relation user : users.values()) {
            Relation current = workspace.catalog().find(user.id()).orElse(null);
            List<String> was = current == null ? null : columnTypes(user, binderBefore);
            if (current != null && was != null && !was.equals(columnTypes(current, workspace.binder()))) {
                throw SqlState.FEATURE_NOT_SUPPORTED.error(
                        "cannot change the fields of \"%s\", because the definition of \"%s\" relies on them",
                        old.name(), user.name());
            }
        }
    }

    private boolean hasOtherColumnsNow(TableDefinition old) {
        return !old.columns().equals(workspace.table(old.id()).columns());
    }

    private boolean hasOtherFieldsNow(Relation old) {
        return old instanceof ViewDefinition
                || !before.type(old.id()).equals(workspace.catalog().type(old.id()));
    }

    private void addWithUsers(Relation relation, Map<Long, Relation> users) {
        if (users.putIfAbsent(relation.id(), relation) != null) {
            return;
        }
        for (Relation dependent : before.dependentsOf(relation.id())) {
            boolean onlyRefers = dependent instanceof TableDefinition table
                    && !table.heldTypes().contains(relation.id())
                    && !table.usedByTexts().contains(relation.id());
            if (!onlyRefers) {
                addWithUsers(dependent, users);
            }
        }
    }

    /** The names of the types of a view's columns, none for another object, and null if one of its texts is invalid. */
    private @Nullable List<String> columnTypes(Relation user, Binder binder) {
        try {
            return Lists.map(binder.bindTextsOf(user), SqlType::toString);
        } catch (SqlError invalid) {
            if (invalid.state() == SqlState.QUERY_CANCELED) {
                throw invalid;
            }
            return null;
        }
    }
}
