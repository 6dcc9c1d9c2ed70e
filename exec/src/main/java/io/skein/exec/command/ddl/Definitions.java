package io.skein.exec.command.ddl;

import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Definition;

/** The entry to this package: carries out a definition. */
public final class Definitions {
    private Definitions() {}

    /** Returns the number of rows written, which is 0 except for CREATE TABLE AS. */
    public static long run(Definition statement, Workspace workspace) {
        if (statement instanceof Definition.CreateTableAs create) {
            return new TableCreation(workspace).createAs(create);
        } else if (statement instanceof Definition.OnCommit onCommit) {
            return createWithAction(onCommit, workspace);
        } else if (statement instanceof Definition.CreateTable create) {
            new TableCreation(workspace).create(create);
        } else if (statement instanceof Definition.CreatePartition create) {
            new Attachment(workspace).create(create);
        } else if (statement instanceof Definition.CreateView create) {
            new Views(workspace).create(create);
        } else if (statement instanceof Definition.CreateIndex create) {
            new Indexes(workspace).create(create);
        } else if (statement instanceof Definition.AttachIndex attach) {
            new IndexAttachment(workspace).attach(attach);
        } else if (statement instanceof Definition.SetSchema set) {
            new Renaming(workspace).move(set);
        } else if (statement instanceof Definition.CreateSchema create) {
            createSchema(create, workspace);
        } else if (statement instanceof Definition.CreateSequence create) {
            new Sequences(workspace).create(create);
        } else if (statement instanceof Definition.AlterSequence alter) {
            new Sequences(workspace).alter(alter);
        } else if (statement instanceof Definition.CreateEnum create) {
            new Enums(workspace).create(create);
        } else if (statement instanceof Definition.CreateDomain create) {
            new Domains(workspace).create(create);
        } else if (statement instanceof Definition.CreateComposite create) {
            new Composites(workspace).create(create);
        } else if (statement instanceof Definition.AlterType alter) {
            new UserTypes(workspace).alter(alter);
        } else if (statement instanceof Definition.AlterTable alter) {
            TableAlteration.run(alter, workspace);
        } else if (statement instanceof Definition.Rename rename) {
            new Renaming(workspace).rename(rename);
        } else if (statement instanceof Definition.Drop drop) {
            new Removal(workspace, drop.cascade()).drop(drop);
        } else {
            new Truncation(workspace).truncate((Definition.Truncate) statement);
        }
        return 0;
    }

    private static void createSchema(Definition.CreateSchema create, Workspace workspace) {
        String name = create.name().name();
        if (name.startsWith("pg_")) {
            throw SqlState.RESERVED_NAME.error("unacceptable schema name \"%s\": the prefix pg_ is reserved", name);
        }
        if (!workspace.catalog().hasSchema(name)) {
            workspace.transaction().createSchema(name);
        } else if (!create.ifNotExists()) {
            throw NameErrors.duplicateSchema(name);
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
