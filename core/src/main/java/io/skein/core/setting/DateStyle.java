package io.skein.core.setting;

import io.skein.core.error.SqlError;
import io.skein.core.type.FieldOrder;
import java.util.Locale;

/** The words of the setting {@code DateStyle}. */
final class DateStyle {
    static final SettingFormat<FieldOrder> FORMAT = new SettingFormat<>(DateStyle::orderOf, order -> "ISO, " + order);

    private DateStyle() {}

    private static FieldOrder orderOf(String text) {
        FieldOrder order = FieldOrder.MDY;
        for (String word : text.strip().toLowerCase(Locale.ROOT).split("\\s*,\\s*", -1)) {
            order = switch (word) {
                case "iso" -> order;
                case "mdy", "us", "noneuro", "noneuropean", "default" -> FieldOrder.MDY;
                case "dmy", "euro", "european" -> FieldOrder.DMY;
                case "ymd" -> FieldOrder.YMD;
                case "sql", "postgres", "german" -> throw SqlError.unsupported("a DateStyle other than ISO");
                default -> throw new IllegalArgumentException("its words are ISO, MDY, DMY and YMD");
            };
        }
        return order;
    }
}
