package io.skein.planner.sql.parse;

import io.skein.core.error.SqlError;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Option;
import io.skein.planner.sql.syntax.SubscriptionCommand;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** CREATE, ALTER and DROP SUBSCRIPTION, and the care that their passwords need. */
final class SubscriptionGrammar {
    /** By spelling and not by tokens, so that it also holds for text with a mistake in it. */
    private static final Pattern BEFORE_SECRET = Pattern.compile(
            "\\b(?:create|alter)(?:\\s++|/\\*.*?\\*/|--[^\\n]*+)++subscription\\b(?:.*?\\bconnection\\b|[^'\"$]*+)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private SubscriptionGrammar() {}

    static boolean isNext(Tokens in) {
        return in.peek(1).is("subscription") && (in.at("create") || in.at("alter") || in.at("drop"));
    }

    /** The text as far as it cannot hold a connection string. */
    static String withoutSecret(String text) {
        Matcher before = BEFORE_SECRET.matcher(text);
        return before.find() && before.end() < text.length()
                ? text.substring(0, before.end()).stripTrailing() + " ***"
                : text;
    }

    /** The error without the words that it quotes, if those may be part of a connection string. */
    static SqlError withoutSecret(SqlError error, String text) {
        int quotation = error.message().indexOf(" at or near ");
        return quotation < 0 || withoutSecret(text).equals(text)
                ? error
                : error.state()
                        .error("%s", error.message().substring(0, quotation))
                        .at(error.position());
    }

    static SubscriptionCommand command(Tokens in) {
        if (in.accept("drop", "subscription")) {
            boolean ifExists = in.accept("if", "exists");
            Identifier name = in.identifier();
            DefinitionGrammar.cascade(in);
            return new SubscriptionCommand.Drop(name, ifExists);
        }
        if (in.accept("alter", "subscription")) {
            return alteration(in.identifier(), in);
        }
        in.expect("create", "subscription");
        Identifier name = in.identifier();
        SubscriptionCommand.Connection connection = connection(in);
        return new SubscriptionCommand.Create(name, connection, publications(in), optionsAfterWith(in));
    }

    private static SubscriptionCommand alteration(Identifier name, Tokens in) {
        in.refuse("OWNER TO", "owner");
        if (in.at("enable") || in.at("disable")) {
            return new SubscriptionCommand.Enable(name, in.next().is("enable"));
        } else if (in.accept("refresh", "publication")) {
            return new SubscriptionCommand.Refresh(name, optionsAfterWith(in));
        } else if (in.accept("resync")) {
            return new SubscriptionCommand.Resync(name, in.accept("table") ? in.qualifiedName() : null);
        } else if (in.accept("skip")) {
            return new SubscriptionCommand.Skip(name, options(in));
        } else if (in.accept("rename", "to")) {
            return new SubscriptionCommand.Rename(name, in.identifier());
        } else if (in.at("connection")) {
            return new SubscriptionCommand.SetConnection(name, connection(in));
        } else if (in.peek(1).is("(") && in.accept("set")) {
            return new SubscriptionCommand.SetOptions(name, options(in));
        }
        SubscriptionCommand.Change change = in.expectOneOf(SubscriptionCommand.Change.values());
        return new SubscriptionCommand.ChangePublications(name, change, publications(in), optionsAfterWith(in));
    }

    private static SubscriptionCommand.Connection connection(Tokens in) {
        in.expect("connection");
        return new SubscriptionCommand.Connection(in.expect(Token.Kind.STRING));
    }

    private static List<Identifier> publications(Tokens in) {
        in.expect("publication");
        return in.list(Tokens::identifier);
    }

    private static List<Option> optionsAfterWith(Tokens in) {
        return in.accept("with") ? options(in) : List.of();
    }

    private static List<Option> options(Tokens in) {
        return in.parenthesizedList(OptionGrammar::storageOption);
    }
}
