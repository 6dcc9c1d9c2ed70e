package io.skein.planner.syntax;

/** A name without a qualifier. */
public record Identifier(String name, int position) {}
