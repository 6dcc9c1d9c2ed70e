package io.skein.core.setting;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value for every setting. It is immutable, so a running statement keeps the values that it started with. */
public final class Settings {
    public static final Settings DEFAULTS = defaults();

    /** By ordinal, since each statement reads several. */
    private final Object[] values;

    private volatile @Nullable List<Object> planningValues;

    private Settings(Object[] values) {
        this.values = values;
    }

    @SuppressWarnings("unchecked") // Only a setting's own format produces its values.
    public <T> T get(Setting<T> setting) {
        return (T) values[setting.ordinal()];
    }

    public <T> String show(Setting<T> setting) {
        return setting.format().printer().apply(get(setting));
    }

    /** These settings with one changed, as {@code SET} would spell it. */
    public Settings with(Setting<?> setting, String text) {
        Object[] changed = values.clone();
        changed[setting.ordinal()] = setting.format().parse(setting.name(), text);
        return new Settings(changed);
    }

    /** The values that plans depend on, as part of a cache's key. */
    public List<Object> planningValues() {
        List<Object> known = planningValues;
        if (known == null) {
            known = Setting.all().stream()
                    .filter(Setting::shapesPlans)
                    .<Object>map(this::get)
                    .toList();
            planningValues = known;
        }
        return known;
    }

    private static Settings defaults() {
        Settings settings = new Settings(new Object[Setting.all().size()]);
        for (Setting<?> setting : Setting.all()) {
            settings = settings.with(setting, setting.initial());
        }
        return settings;
    }
}
