package io.skein.core.setting;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value for every setting. It is immutable, so a running statement keeps the values that it started with. */
public final class Settings {
    public static final Settings DEFAULTS = defaults();

    private final IdentityHashMap<Setting<?>, Object> values;

    private volatile @Nullable List<Object> planningValues;

    private Settings(IdentityHashMap<Setting<?>, Object> values) {
        this.values = values;
    }

    @SuppressWarnings("unchecked") // Only a setting's own format produces its values.
    public <T> T get(Setting<T> setting) {
        return (T) Objects.requireNonNull(values.get(setting));
    }

    public <T> String show(Setting<T> setting) {
        return setting.format().printer().apply(get(setting));
    }

    /** These settings with one changed, as {@code SET} would spell it. */
    public Settings with(Setting<?> setting, String text) {
        IdentityHashMap<Setting<?>, Object> changed = new IdentityHashMap<>(values);
        changed.put(setting, setting.format().parse(setting.name(), text));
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
        Settings settings = new Settings(new IdentityHashMap<>());
        for (Setting<?> setting : Setting.all()) {
            settings = settings.with(setting, setting.initial());
        }
        return settings;
    }
}
