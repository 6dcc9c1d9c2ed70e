package io.skein.planner;

import io.skein.core.plan.StatementPlan;
import io.skein.planner.estimate.ExpectedRanges;

/** A plan that was chosen for a sample of its parameters, and is right for any. */
public record SampledPlan(StatementPlan plan, ExpectedRanges ranges) {}
