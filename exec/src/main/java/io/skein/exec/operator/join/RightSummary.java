package io.skein.exec.operator.join;

/** What is known of the whole right input, however it is partitioned afterwards. */
record RightSummary(long rows, boolean hasNullKey) {
    static final RightSummary EMPTY = new RightSummary(0, false);

    RightSummary plus(RightSummary other) {
        return new RightSummary(rows + other.rows, hasNullKey || other.hasNullKey);
    }
}
