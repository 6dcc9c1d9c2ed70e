package io.skein.exec.command.subscription;

import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.command.ddl.OptionList;
import io.skein.planner.sql.syntax.Option;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The options of a subscription command. */
final class SubscriptionOptions {
    static final String STREAMING = "streaming";
    static final String COPY_DATA = "copy_data";
    static final String SLOT_NAME = "slot_name";
    static final String CREATE_SLOT = "create_slot";
    static final String ENABLED = "enabled";
    static final String FAILOVER = "failover";
    static final String REFRESH = "refresh";
    static final String LSN = "lsn";

    private static final String NONE = "none";
    private static final Pattern SLOT = Pattern.compile("[a-z0-9_]{1,63}");
    private static final Set<String> UNSUPPORTED = Set.of(
            "binary",
            "connect",
            "disable_on_error",
            "origin",
            "password_required",
            "run_as_owner",
            "synchronous_commit",
            "two_phase");

    private final Map<String, Option> options;

    SubscriptionOptions(List<Option> written, String... allowed) {
        this.options = OptionList.byName(written);
        for (Option option : written) {
            if (UNSUPPORTED.contains(option.name())) {
                throw SqlError.unsupported("the subscription parameter " + option.name())
                        .at(option.position());
            }
            if (!List.of(allowed).contains(option.name())) {
                throw SqlState.SYNTAX_ERROR
                        .error("unrecognized subscription parameter: \"%s\"", option.name())
                        .at(option.position());
            }
        }
    }

    boolean has(String name) {
        return options.containsKey(name);
    }

    /** Every flag is on unless it is turned off. */
    boolean isOn(String name) {
        Option option = options.get(name);
        return option == null || OptionList.isOn(option);
    }

    Subscription.Streaming streaming() {
        Option option = options.get(STREAMING);
        if (option == null || "parallel".equalsIgnoreCase(option.value())) {
            return Subscription.Streaming.PARALLEL;
        }
        try {
            return OptionList.isOn(option) ? Subscription.Streaming.ON : Subscription.Streaming.OFF;
        } catch (SqlError notBoolean) {
            throw SqlState.SYNTAX_ERROR
                    .error("streaming requires a Boolean value or \"parallel\"")
                    .at(option.position());
        }
    }

    /** The slot as the options change it, or null for NONE. */
    Subscription.@Nullable Slot slot(Subscription.Slot defaults) {
        String name = has(SLOT_NAME) ? value(SLOT_NAME) : defaults.name();
        boolean failover = has(FAILOVER) ? isOn(FAILOVER) : defaults.failover();
        if (!SLOT.matcher(name).matches()) {
            throw SqlState.INVALID_NAME.error(
                    "replication slot name \"%s\" is not valid; give a slot_name of up to 63 lower-case letters, digits and underscores",
                    name);
        }
        return has(SLOT_NAME) && name.equals(NONE) ? null : new Subscription.Slot(name, defaults.temporary(), failover);
    }

    long position() {
        return value(LSN).equals(NONE) ? Lsn.NONE : Lsn.parse(value(LSN));
    }

    private String value(String name) {
        Option option = Objects.requireNonNull(options.get(name));
        if (option.value() == null) {
            throw SqlState.SYNTAX_ERROR.error("%s requires a parameter", name).at(option.position());
        }
        return option.value();
    }
}
