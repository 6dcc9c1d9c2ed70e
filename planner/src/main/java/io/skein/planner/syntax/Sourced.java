package io.skein.planner.syntax;

/** A node with the text that it was parsed from, for the catalog, which stores views, defaults and checks as SQL. */
public record Sourced<T>(T node, String text) {}
