package io.skein.core.setting;

import java.util.Locale;
import java.util.stream.Stream;

/** Whether a plan is made for a statement's values, or for any. */
public enum PlanCacheMode {
    /** Parameters get a plan for any value. So do literals, where that plan is the same and planning is much of the cost. */
    AUTO,
    /** Literals get a plan for any value, whatever it costs. */
    FORCE_GENERIC_PLAN,
    /** Each execution gets a plan for its values. */
    FORCE_CUSTOM_PLAN;

    static final SettingFormat<PlanCacheMode> FORMAT =
            new SettingFormat<>(PlanCacheMode::parse, mode -> mode.name().toLowerCase(Locale.ROOT));

    private static PlanCacheMode parse(String text) {
        return Stream.of(values())
                .filter(mode -> mode.name().equalsIgnoreCase(text))
                .findAny()
                .orElseThrow(
                        () -> new IllegalArgumentException("expected auto, force_generic_plan or force_custom_plan"));
    }
}
