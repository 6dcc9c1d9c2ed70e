package io.skein.exec.command.query;

import io.skein.planner.SilentLogging;

/** Lets the driver quiet the planner's libraries without loading the planner. */
public final class PlannerLogging {
    private PlannerLogging() {}

    public static void silence() {
        SilentLogging.ensure();
    }
}
