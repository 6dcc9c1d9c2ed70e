package io.skein.planner.sql.syntax;

/** A name without a qualifier. */
public record Identifier(String name, int position) {}
