package io.skein.planner.sql.parse;

import io.skein.core.type.IntervalFields;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.IntervalType;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.planner.sql.syntax.Command;
import io.skein.planner.sql.syntax.Statement;
import io.skein.planner.sql.syntax.TransactionControl;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.List;

/** SET, RESET and SHOW. */
final class SettingGrammar {
    private SettingGrammar() {}

    static Statement set(Tokens in) {
        in.expect("set");
        if (in.accept("session", "characteristics")) {
            in.expect("as", "transaction");
            return new TransactionControl.SetModes(TransactionGrammar.requiredModes(in), true);
        }
        boolean local = !in.accept("session") && in.accept("local");
        in.refuse("SET TRANSACTION SNAPSHOT", "transaction", "snapshot");
        if (in.accept("constraints")) {
            List<WrittenName> names = in.accept("all") ? List.of() : in.list(Tokens::qualifiedName);
            boolean deferred = in.accept("deferred");
            if (!deferred) {
                in.expect("immediate");
            }
            return new Command.SetConstraints(names, deferred);
        }
        if (atRole(in)) {
            return CommandGrammar.ofRoles(in, "SET ROLE");
        }
        if (in.accept("names")) {
            return new Command.Set(
                    "client_encoding", in.accept("default") ? List.of() : List.of(OptionGrammar.value(in)), local);
        }
        if (in.accept("transaction")) {
            return new TransactionControl.SetModes(TransactionGrammar.requiredModes(in), false);
        }
        if (in.accept("time", "zone")) {
            return new Command.Set("timezone", timeZone(in), local);
        }
        if (in.at("schema") && in.peek(1).kind() == Token.Kind.STRING) {
            in.next();
            return new Command.Set("search_path", List.of(in.next().text()), local);
        }
        String name = name(in);
        if (!in.accept("=")) {
            in.expect("to");
        }
        return new Command.Set(name, in.accept("default") ? List.of() : in.list(OptionGrammar::value), local);
    }

    static Command reset(Tokens in) {
        in.expect("reset");
        if (atRole(in)) {
            return CommandGrammar.ofRoles(in, "RESET ROLE");
        }
        return in.accept("all") ? new Command.ResetAll() : new Command.Set(name(in), List.of(), false);
    }

    static Command show(Tokens in) {
        in.expect("show");
        return in.accept("all") ? new Command.ShowAll() : new Command.Show(name(in));
    }

    private static boolean atRole(Tokens in) {
        return (in.at("role") && !in.peek(1).is("."))
                || in.at("authorization")
                || in.at("session", "authorization")
                || in.at("session_authorization");
    }

    private static String name(Tokens in) {
        if (in.accept("time", "zone")) {
            return "timezone";
        }
        return in.accept("transaction", "isolation", "level") ? "transaction_isolation" : OptionGrammar.dottedName(in);
    }

    private static List<String> timeZone(Tokens in) {
        if (in.accept("interval")) {
            return List.of(intervalZone(in));
        }
        return in.acceptEither("local", "default") ? List.of() : List.of(OptionGrammar.value(in));
    }

    /** The setting takes the text {@code INTERVAL '…'}. The qualifier is applied here, and may name only hours and minutes. */
    private static String intervalZone(Tokens in) {
        if (in.at("(")) {
            in.parenthesized(Tokens::integer);
        }
        String text = in.expect(Token.Kind.STRING);
        IntervalFields fields = in.accept("hour", "to", "minute")
                ? IntervalFields.HOUR_TO_MINUTE
                : in.accept("hour") ? IntervalFields.HOUR : IntervalFields.SECOND;
        TextForm form = TextForm.of(IntervalType.of(fields, SqlType.ANY), Zone.UTC);
        return "INTERVAL '" + form.print(form.parse(text)) + "'";
    }
}
