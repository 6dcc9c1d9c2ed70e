package io.skein.exec.replication;

import io.skein.exec.replication.apply.ApplyFailure;

/** A change or a copied row that cannot be stored. */
final class Obstacle extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient ApplyFailure failure;

    Obstacle(ApplyFailure failure) {
        super(failure.error());
        this.failure = failure;
    }

    ApplyFailure failure() {
        return failure;
    }
}
