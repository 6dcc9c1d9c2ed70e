package io.skein.exec.replication;

import io.skein.core.catalog.Mirror;
import io.skein.exec.replication.drift.Drift;
import java.util.List;

/**
 * What has come of making the local tables fit the publisher's.
 *
 * @param mirror true once the tables that need a copy have had it
 * @param losses one for each constraint of the user's that had to be dropped or relaxed
 */
public record Reshaped(Mirror mirror, List<Drift.Event> losses) {}
