package io.skein.core.plan;

import io.skein.core.type.SqlType;
import java.util.List;

/**
 * What a node yields.
 *
 * @param names of the columns, as EXPLAIN prints them where a node above uses one
 * @param partial whether each participant of a Gather yields only a share of the rows
 * @param rows estimated, for all participants together
 * @param cost estimated, with that of the nodes below
 */
public record Output(List<String> names, List<SqlType> types, boolean partial, double rows, double cost) {}
