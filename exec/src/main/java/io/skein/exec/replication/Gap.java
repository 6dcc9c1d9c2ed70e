package io.skein.exec.replication;

/** The slot cannot bring the changes that follow the stored position, so all tables need a copy from a new slot. */
final class Gap extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;

    Gap(String reason) {
        super(reason);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
