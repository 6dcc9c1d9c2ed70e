package io.skein.core.setting;

import io.skein.core.error.SqlState;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A value for every setting. It is immutable, so a running statement keeps the values that it started with. */
public final class Settings {
    public static final Settings DEFAULTS = defaults();

    private static final Pattern NAME_PART = Pattern.compile("[A-Za-z_\\P{ASCII}][\\w$\\P{ASCII}]*");

    /** By ordinal, since each statement reads several. */
    private final Object[] values;

    /** The settings that the application has made up, by their names in lower case. */
    private final Map<String, String> custom;

    private volatile @Nullable List<Object> planningValues;

    private Settings(Object[] values, Map<String, String> custom) {
        this.values = values;
        this.custom = custom;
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
        return new Settings(changed, custom);
    }

    /** Whether the name is of the kind that an application may make up, such as {@code app.tenant}. */
    public static boolean isCustom(String name) {
        return name.indexOf('.') >= 0;
    }

    /** The value of a custom setting, or null if these settings give it none. */
    public @Nullable String custom(String name) {
        return custom.get(name.toLowerCase(Locale.ROOT));
    }

    public Settings withCustom(String name, String text) {
        if (!Arrays.stream(name.split("\\.", -1)).allMatch(NAME_PART.asMatchPredicate())) {
            throw SqlState.INVALID_NAME.error(
                    "invalid configuration parameter name \"%s\": it must be identifiers separated by dots", name);
        }
        Map<String, String> changed = new HashMap<>(custom);
        changed.put(name.toLowerCase(Locale.ROOT), text);
        return new Settings(values, changed);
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
        Settings settings = new Settings(new Object[Setting.all().size()], Map.of());
        for (Setting<?> setting : Setting.all()) {
            settings = settings.with(setting, setting.initial());
        }
        return settings;
    }
}
