package io.skein.planner.sql.syntax;

/**
 * A node with the text that it was parsed from, for the catalog, which stores views, defaults and checks as SQL.
 *
 * @param position that of the text's first character, counted as the node's positions are
 */
public record Sourced<T>(T node, String text, int position) {}
