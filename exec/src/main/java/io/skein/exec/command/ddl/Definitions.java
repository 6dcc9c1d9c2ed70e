package io.skein.exec.command.ddl;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/** The entry to this package: carries out a definition. */
public final class Definitions {
    private static final Map<Class<?>, ToLongBiFunction<Definition, Workspace>> BY_KIND = Map.ofEntries(
            counting(Definition.CreateTableAs.class, (it, work) -> new TableCreation(work).createAs(it)),
            counting(Definition.CreateMaterializedView.class, (it, work) -> new MaterializedViews(work).create(it)),
            counting(Definition.OnCommit.class, Definitions::createWithAction),
            plain(Definition.CreateTable.class, (it, work) -> new TableCreation(work).create(it)),
            plain(Definition.CreatePartition.class, (it, work) -> new Attachment(work).create(it)),
            plain(Definition.CreateView.class, (it, work) -> new Views(work).create(it)),
            plain(Definition.Refresh.class, (it, work) -> new MaterializedViews(work).refresh(it)),
            plain(Definition.CreateIndex.class, (it, work) -> new Indexes(work).create(it)),
            plain(Definition.AttachIndex.class, (it, work) -> new IndexAttachment(work).attach(it)),
            plain(Definition.SetSchema.class, (it, work) -> new Renaming(work).move(it)),
            plain(Definition.CreateSchema.class, Definitions::createSchema),
            plain(Definition.CreateExtension.class, Extensions::create),
            plain(Definition.CreateSequence.class, (it, work) -> new Sequences(work).create(it)),
            plain(Definition.AlterSequence.class, (it, work) -> new Sequences(work).alter(it)),
            plain(Definition.CreateEnum.class, (it, work) -> new Enums(work).create(it)),
            plain(Definition.CreateCast.class, (it, work) -> new Enums(work).createCast(it)),
            plain(Definition.DropCast.class, (it, work) -> new Enums(work).dropCast(it)),
            plain(Definition.CreateDomain.class, (it, work) -> new Domains(work).create(it)),
            plain(Definition.CreateComposite.class, (it, work) -> new Composites(work).create(it)),
            plain(Definition.AlterType.class, (it, work) -> new UserTypes(work).alter(it)),
            plain(Definition.AlterTable.class, TableAlteration::run),
            plain(Definition.OfRoutine.class, (it, work) -> new Routines(work).run(it.statement())),
            plain(Definition.Comment.class, (it, work) -> new Commenting(work).comment(it)),
            plain(Definition.SetOwner.class, Definitions::setOwner),
            plain(Definition.Rename.class, (it, work) -> new Renaming(work).rename(it)),
            plain(Definition.Drop.class, (it, work) -> new Removal(work, it.cascade()).drop(it)),
            plain(Definition.Truncate.class, (it, work) -> new Truncation(work).truncate(it)));

    private Definitions() {}

    /** Returns the number of rows written, which is 0 unless a table is made from a query. */
    public static long run(Definition statement, Workspace workspace) {
        return Objects.requireNonNull(BY_KIND.get(statement.getClass())).applyAsLong(statement, workspace);
    }

    /** An index is never out of date, unless a function in its expression has changed its results. With no name it is for all. */
    public static void reindex(@Nullable WrittenName name, Workspace workspace) {
        Relation named = name == null ? null : new Lookup(workspace).relation(name);
        List<Relation> relations = named == null
                ? Lists.without(
                        workspace.catalog().relations(), each -> each.name().isTemporary())
                : List.of(named instanceof IndexDefinition index ? workspace.table(index.tableId()) : named);
        Lists.only(relations, TableDefinition.class).forEach(new HiddenColumns(workspace)::recompute);
    }

    public static void noteNoRoles(String statement, Workspace workspace) {
        workspace.notice("%s has no effect, since there are no roles", statement);
    }

    private static <T extends Definition> Map.Entry<Class<?>, ToLongBiFunction<Definition, Workspace>> counting(
            Class<T> kind, ToLongBiFunction<T, Workspace> action) {
        return Map.entry(kind, (statement, workspace) -> action.applyAsLong(kind.cast(statement), workspace));
    }

    private static <T extends Definition> Map.Entry<Class<?>, ToLongBiFunction<Definition, Workspace>> plain(
            Class<T> kind, BiConsumer<T, Workspace> action) {
        return counting(kind, (statement, workspace) -> {
            action.accept(statement, workspace);
            return 0;
        });
    }

    private static void setOwner(Definition.SetOwner statement, Workspace workspace) {
        Lookup lookup = new Lookup(workspace);
        if (statement.kind() == Definition.ObjectKind.SCHEMA) {
            if (!workspace.catalog().hasSchema(statement.name().name())) {
                throw NameErrors.missingSchema(statement.name().name());
            }
        } else if (!statement.ifExists() || lookup.find(statement.name()) != null) {
            lookup.locked(statement.kind(), statement.name());
        }
        noteNoRoles("OWNER TO", workspace);
    }

    private static void createSchema(Definition.CreateSchema create, Workspace workspace) {
        String name = create.name().name();
        if (name.startsWith("pg_")) {
            throw SqlState.RESERVED_NAME.error("unacceptable schema name \"%s\": the prefix pg_ is reserved", name);
        }
        if (workspace.catalog().hasSchema(name)) {
            workspace.skipOrFail(create.ifNotExists(), NameErrors.duplicateSchema(name));
            return;
        }
        workspace.transaction().createSchema(name);
        for (Definition element : create.elements()) {
            workspace.withSearchPath(
                    Lists.concat(List.of(name), workspace.searchPath()), () -> run(element, workspace));
        }
    }

    private static long createWithAction(Definition.OnCommit statement, Workspace workspace) {
        Lookup lookup = new Lookup(workspace);
        boolean existed = lookup.find(statement.table()) != null;
        long rows = run(statement.creation(), workspace);
        if (!existed) {
            workspace.atEachCommit(Lookup.asTable(lookup.relation(statement.table())), statement.action());
        }
        return rows;
    }
}
