package io.skein.planner.sql.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement that neither has a plan of its own nor changes the catalog. */
public sealed interface Command extends Statement {

    /** {@code EXPLAIN ANALYZE VERBOSE} arrives as the options {@code analyze} and {@code verbose}. */
    record Explain(List<Option> options, Sourced<Plannable> statement) implements Command {}

    /** Without a file it reads STDIN. The old syntax ({@code CSV HEADER}) arrives as the options that it stands for. */
    record CopyFrom(
            WrittenName table,
            List<Identifier> columns,
            @Nullable String file,
            List<Option> options,
            @Nullable Expression where)
            implements Command {}

    /** It has either a table or a query. Without a file it writes STDOUT. */
    record CopyTo(
            @Nullable WrittenName table,
            List<Identifier> columns,
            @Nullable Plannable query,
            @Nullable String file,
            List<Option> options)
            implements Command {}

    /** SET or RESET of one setting; no values means its default. {@code SET TIME ZONE} names {@code timezone}. */
    record Set(String name, List<String> values, boolean local) implements Command {}

    record ResetAll() implements Command {}

    record Show(String name) implements Command {}

    record ShowAll() implements Command {}

    /** With no tables, all of them. */
    record Analyze(List<WrittenName> tables) implements Command {}

    /** With no tables, all of them. */
    record Vacuum(List<WrittenName> tables) implements Command {}

    record Checkpoint() implements Command {}

    /** It has nothing to do, since {@code citext}, the one extension, is always there. */
    record CreateExtension() implements Command {}
}
