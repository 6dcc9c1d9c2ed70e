package io.skein.core.function.regex;

/** Notes the groups of one node, which matches exactly this stretch. Returns whether its back-references do too. */
interface Divider {
    Divider NOTHING = (from, to) -> true;

    boolean divide(int from, int to);
}
