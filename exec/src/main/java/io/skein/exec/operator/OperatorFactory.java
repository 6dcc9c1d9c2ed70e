package io.skein.exec.operator;

import io.skein.core.plan.Plan;

/** Makes the operator of a plan node. */
@FunctionalInterface
public interface OperatorFactory {
    Operator create(Plan plan, Participant participant);
}
