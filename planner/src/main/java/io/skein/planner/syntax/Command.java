package io.skein.planner.syntax;

import java.util.List;

/** A statement that neither has a plan of its own nor changes the catalog. */
public sealed interface Command extends Statement {

    /** {@code EXPLAIN ANALYZE VERBOSE} arrives as the options {@code analyze} and {@code verbose}. */
    record Explain(List<Option> options, Sourced<Plannable> statement) implements Command {}

    /** COPY FROM a file. The old syntax ({@code CSV HEADER}) arrives as the options that it stands for. */
    record Copy(QualifiedName table, List<Identifier> columns, String file, List<Option> options) implements Command {}

    /** SET or RESET of one setting; no values means its default. {@code SET TIME ZONE} names {@code timezone}. */
    record Set(String name, List<String> values, boolean local) implements Command {}

    record ResetAll() implements Command {}

    record Show(String name) implements Command {}

    record ShowAll() implements Command {}

    /** With no tables, all of them. */
    record Analyze(List<QualifiedName> tables) implements Command {}

    /** With no tables, all of them. */
    record Vacuum(List<QualifiedName> tables, boolean analyze) implements Command {}

    record Checkpoint() implements Command {}
}
