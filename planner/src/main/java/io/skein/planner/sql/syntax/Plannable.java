package io.skein.planner.sql.syntax;

import org.jspecify.annotations.Nullable;

/** A statement that is bound and planned: what EXPLAIN accepts, and what a WITH clause may name. */
public sealed interface Plannable extends Statement permits Query, Modification {
    @Nullable
    WithList with();
}
